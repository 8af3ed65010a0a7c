import { scenarioPath } from '@drover/core/internal/project'
import { scenarioFormat, type ScenarioEvent } from '@drover/core/internal/scenario'
import { describeSettings } from '@drover/core/internal/settings'
import type { ReactNode } from 'react'
import { deleteScenario } from '../../commands/edit-commands.ts'
import { CommandButton } from '../../controls/command-button.tsx'
import { DocumentForm, Section } from '../../forms/document-form.tsx'
import { SettingsForm } from '../../forms/settings-form.tsx'
import { seek, shownTime } from '../../playback/playback.ts'
import { useScenario, useView } from '../../view/view-store.ts'
import { Gone, TitleBar } from './title-bar.tsx'

const FIELDS = describeSettings(scenarioFormat.schema)

/** Always the scenario that is playing, since selecting one plays it. */
export function ScenarioView({ id }: { id: string }): ReactNode {
  const name = useView((view) => view.scenarioName)
  const scenario = useScenario()
  if (name === undefined) return <Gone id={id} />

  const file = scenarioPath(name)
  const events = scenario?.events.toSorted((a, b) => a.atMs - b.atMs) ?? []
  return (
    <>
      <TitleBar title={name} file={file} path={[]}>
        <CommandButton command={deleteScenario} />
      </TitleBar>
      {scenario?.description && <p className="panel-note">{scenario.description}</p>}
      <DocumentForm file={file}>
        <SettingsForm file={file} path={[]} fields={FIELDS} />
        <Section title="Events">
          {events.map((event, index) => (
            <button key={index} className="row" title="Go to this moment" onClick={() => seek(event.atMs)}>
              <span className="dim event-time">{shownTime(event.atMs)}</span>
              {event.type}
              <span className="dim ellipsis">{namesIn(event)}</span>
            </button>
          ))}
        </Section>
      </DocumentForm>
    </>
  )
}

function namesIn(event: ScenarioEvent): string {
  const names = Object.entries(event).filter(([key, value]) => key !== 'type' && typeof value === 'string')
  return names.map(([key, value]) => `${key} ${value as string}`).join(', ')
}
