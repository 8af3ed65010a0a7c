import { describeSettings } from '@drover/core/internal/settings'
import { scenarioFormat, type Scenario } from '@drover/core/internal/simulation/scenario'
import type { ReactNode } from 'react'
import { setValues } from '../../../actions/scenario-edits.ts'
import { scenarioFile } from '../../../state/documents/index.ts'
import { useScenario, useStudio } from '../../../state/hooks.ts'
import { select, view } from '../../../state/view.ts'
import { CommandButton } from '../../../widgets/command-button.tsx'
import { DocumentForm, Section } from '../../../widgets/forms/document-form.tsx'
import { SettingsForm } from '../../../widgets/forms/settings-form.tsx'
import { KIND_ICONS } from '../../../widgets/kind-icons.ts'
import { LastRunNote } from '../../../widgets/last-run-note.tsx'
import { EntryForm } from '../forms/entry-form.tsx'
import { DESCRIPTION_FIELDS } from '../forms/fields.ts'
import { Gone, TitleBar } from '../title-bar.tsx'
import { EntryButtons } from './entry-buttons.tsx'
import { EntryList } from './entry-list.tsx'

const FIELDS = describeSettings(scenarioFormat.schema)

/** Always the scenario that is playing, since selecting one plays it. */
export function ScenarioView({ id }: { id: string }): ReactNode {
  const name = useStudio(() => view.scenarioName)
  const scenario = useScenario()
  if (name === undefined) return <Gone id={id} />

  const file = scenarioFile(name)
  return (
    <>
      <TitleBar title={name} file={file} path={[]}>
        <CommandButton command="rename-scenario" />
        <CommandButton command="delete-scenario" />
      </TitleBar>
      <LastRunNote />
      {scenario?.description && <p className="panel-note">{scenario.description}</p>}
      <DocumentForm file={file}>
        {scenario && (
          <>
            <Actors scenario={scenario} />
            <EntryList list="events" scenario={scenario} />
            <EntryList list="expect" scenario={scenario} />
            <Section title="The run">
              <SettingsForm file={file} path={[]} fields={FIELDS} />
              <EntryForm
                fields={DESCRIPTION_FIELDS}
                values={scenario}
                starts={{ position: scenario.actors[0]!.position }}
                onChange={(key, value) => setValues([], { [key]: value })}
              />
            </Section>
          </>
        )}
      </DocumentForm>
    </>
  )
}

function Actors({ scenario: { actors } }: { scenario: Scenario }): ReactNode {
  const shown = [...actors.keys()]
  return (
    <Section title="Actors">
      {actors.map(({ id, kind, class: className, count }, index) => {
        const Icon = KIND_ICONS[kind]
        return (
          <div key={id} className="entry" role="group" aria-label={id}>
            <header>
              <button className="row" onClick={() => select({ kind: 'actor', id })}>
                <Icon className="dim" />
                <span className="ellipsis">{id}</span>
                <span className="dim ellipsis">
                  {[kind, className, count && `×${count}`].filter(Boolean).join(' · ')}
                </span>
              </button>
              <EntryButtons list="actors" shown={shown} place={index} />
            </header>
          </div>
        )
      })}
      <div className="add-entry">
        <CommandButton command="place-actor" text="Place in the viewport" />
      </div>
    </Section>
  )
}
