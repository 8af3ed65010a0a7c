import { TUNING_FILE } from '@drover/core/internal/project'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import type { ComponentType, ReactNode } from 'react'
import { documents, tuningOf } from '../../../state/documents/index.ts'
import { TUNING_GROUPS } from '../../../state/documents/tuning-groups.ts'
import { useStore } from '../../../state/hooks.ts'
import { sourceColour } from '../../../state/source-colours.ts'
import { DocumentForm, Section } from '../../../widgets/forms/document-form.tsx'
import { OptInBox } from '../../../widgets/forms/opt-in-box.tsx'
import { SettingsForm } from '../../../widgets/forms/settings-form.tsx'
import { Select } from '../../../widgets/select.tsx'
import { SourceTag } from '../../../widgets/source-tag.tsx'
import { TitleBar } from '../title-bar.tsx'
import { OwnBehaviours, OwnSources } from './tuning-declarations.tsx'

/** What a group's settings alone do not show. */
const FORMS: Partial<Record<string, ComponentType<{ tuning: Tuning }>>> = {
  arbiter: OptedIn,
  behaviours: BehaviourSources,
  sources: OwnSources,
  ownBehaviours: OwnBehaviours,
}

export function TuningView({ id }: { id: string }): ReactNode {
  const { title, help, fields = [] } = TUNING_GROUPS.find(({ key }) => key === id)!
  const Form = FORMS[id]
  const tuning = useStore(documents, tuningOf)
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
            onChange={(chosen) => void documents.edit(TUNING_FILE, ['behaviours', name, 'source'], chosen)}
          />
        </div>
      ))}
    </Section>
  )
}

function OptedIn({ tuning }: { tuning: Tuning }): ReactNode {
  return (
    <Section
      title="Opted in"
      help="In opt-in mode only these sources are arbitrated. The others command directly."
    >
      {Object.keys(tuning.priorities).map((source) => (
        <label key={source} className="row">
          <OptInBox source={source} tuning={tuning} />
          <SourceTag name={source} colour={sourceColour(source)} />
        </label>
      ))}
    </Section>
  )
}
