import { TUNING_FILE } from '@drover/core/internal/project'
import { tuningFormat, type Tuning } from '@drover/core/internal/runtime/tuning'
import { describeSettings, type SettingField } from '@drover/core/internal/settings'
import type { ComponentType, ReactNode } from 'react'
import { Select } from '../../controls/select.tsx'
import { tuningOf, useDocuments } from '../../documents/index.ts'
import { DocumentForm, Section } from '../../forms/document-form.tsx'
import { SettingsForm } from '../../forms/settings-form.tsx'
import { TitleBar } from './title-bar.tsx'
import { OwnBehaviours, OwnSources } from './tuning-declarations.tsx'

interface Group {
  readonly key: string
  readonly title: string
  readonly help: string
  readonly fields?: readonly SettingField[]
  /** What its settings alone do not show. */
  readonly Form?: ComponentType<{ tuning: Tuning }>
}

const HAVE_OWN_PANELS = ['priorities', 'fear']

export const TUNING_GROUPS: readonly Group[] = [
  ...describeSettings(tuningFormat.schema)
    .filter((field) => field.type === 'group')
    .filter(({ key }) => !HAVE_OWN_PANELS.includes(key))
    .map((group) => (group.key === 'behaviours' ? { ...group, Form: BehaviourSources } : group)),
  {
    key: 'sources',
    title: 'Own sources',
    help: "Your game's own sources. Each takes its place under Priorities.",
    Form: OwnSources,
  },
  {
    key: 'ownBehaviours',
    title: 'Own behaviours',
    help: 'A condition, a goal and a source. Every bot with a class runs them.',
    Form: OwnBehaviours,
  },
]

export function TuningView({ id }: { id: string }): ReactNode {
  const { title, help, fields = [], Form } = TUNING_GROUPS.find(({ key }) => key === id)!
  const tuning = useDocuments(tuningOf)
  return (
    <>
      <TitleBar title={title} file={TUNING_FILE} path={[id]} />
      <p className="panel-note">{help}</p>
      <DocumentForm file={TUNING_FILE}>
        <SettingsForm file={TUNING_FILE} path={[id]} fields={fields} />
        {Form && tuning && <Form tuning={tuning} />}
      </DocumentForm>
    </>
  )
}

function BehaviourSources({ tuning }: { tuning: Tuning }): ReactNode {
  return (
    <Section title="Sources" help="The source that each behaviour asks under.">
      {Object.entries(tuning.behaviours).map(([name, { source }]) => (
        <div key={name} className="setting wide-choice">
          {name}
          <Select
            label={`Source of ${name}`}
            value={source}
            choices={Object.keys(tuning.priorities)}
            onChange={(chosen) =>
              void useDocuments.getState().edit(TUNING_FILE, ['behaviours', name, 'source'], chosen)
            }
          />
        </div>
      ))}
    </Section>
  )
}
