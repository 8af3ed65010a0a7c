import { TUNING_FILE } from '@drover/core/internal/project'
import { describeSettings } from '@drover/core/internal/settings'
import { tuningFormat } from '@drover/core/internal/tuning'
import type { ReactNode } from 'react'
import { DocumentForm } from '../../forms/document-form.tsx'
import { SettingsForm } from '../../forms/settings-form.tsx'
import { TitleBar } from './title-bar.tsx'

const HAVE_OWN_PANELS = ['priorities', 'fear']

export const TUNING_GROUPS = describeSettings(tuningFormat.schema)
  .filter((field) => field.type === 'group')
  .filter(({ key }) => !HAVE_OWN_PANELS.includes(key))

export function TuningView({ id }: { id: string }): ReactNode {
  const { title, help, fields } = TUNING_GROUPS.find(({ key }) => key === id)!
  return (
    <>
      <TitleBar title={title} file={TUNING_FILE} path={[id]} />
      <p className="panel-note">{help}</p>
      <DocumentForm file={TUNING_FILE}>
        <SettingsForm file={TUNING_FILE} path={[id]} fields={fields} />
      </DocumentForm>
    </>
  )
}
