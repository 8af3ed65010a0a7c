import type { Problem } from '@drover/core/internal/problems'
import type { ScenarioEvent } from '@drover/core/internal/runtime/commands'
import {
  addEntry,
  starterEvent,
  starterExpectation,
  type Expectation,
  type Occasion,
  type Scenario,
} from '@drover/core/internal/simulation/scenario'
import { Plus } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import { useState, type ReactNode } from 'react'
import { rewriteScenario, selectedActorId } from '../../../actions/scenario-edits.ts'
import { documents, projectOf } from '../../../state/documents/index.ts'
import { playback } from '../../../state/playback/playback.ts'
import { scenarioEditor, type EntryPlace } from '../../../state/scenario-editor.ts'
import { Refusal } from '../../../widgets/callout.tsx'
import { VARIANTS } from '../forms/fields.ts'

/** A new event's time is the playhead's, rounded down to this. */
const ROUND_MS = 100

function occasionOf(scenario: Scenario): Occasion {
  const { doors = [], zones = [] } = projectOf(documents) ?? {}
  const atMs = Math.floor(Math.min(playback.timeMs, scenario.durationMs - 1) / ROUND_MS) * ROUND_MS
  const [doorIds, zoneIds] = [doors, zones].map((things) => things.map(({ id }) => id))
  return { scenario, actorId: selectedActorId(), atMs, doors: doorIds!, zones: zoneIds! }
}

export function AddEntry({
  list,
  label,
  scenario,
}: {
  list: EntryPlace['list']
  label: string
  scenario: Scenario
}): ReactNode {
  const [refusal, setRefusal] = useState<Problem>()
  function add(type: string): void {
    const index = scenario[list].length
    const entry = (): object =>
      list === 'events'
        ? starterEvent(type as ScenarioEvent['type'], occasionOf(scenario))
        : starterExpectation(type as Expectation['type'], occasionOf(scenario))
    const refused = rewriteScenario((text) => addEntry(text, scenario, list, entry()))
    setRefusal(refused)
    if (!refused) scenarioEditor.set({ open: { list, index } })
  }
  return (
    <div className="add-entry">
      <DropdownMenu.Root>
        <DropdownMenu.Trigger className="button">
          <Plus /> {label}
        </DropdownMenu.Trigger>
        <DropdownMenu.Portal>
          <DropdownMenu.Content className="menu entry-menu" align="start" collisionPadding={8}>
            {VARIANTS[list].map(({ type, help }) => (
              <DropdownMenu.Item key={type} aria-label={type} title={help} onSelect={() => add(type)}>
                <b>{type}</b>
                <span className="ellipsis">{help}</span>
              </DropdownMenu.Item>
            ))}
          </DropdownMenu.Content>
        </DropdownMenu.Portal>
      </DropdownMenu.Root>
      <Refusal problem={refusal} />
    </div>
  )
}
