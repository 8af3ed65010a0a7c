import type { ActorKind } from '@drover/core/internal/runtime/commands'
import { CLASS_NAMES } from '@drover/core/internal/runtime/tuning'
import type { Casting } from '@drover/core/internal/simulation/scenario'
import type { ReactNode } from 'react'
import { useStudio } from '../../state/hooks.ts'
import { PICK_TOOL, PLACE_TOOL, PLAY_TOOL, scenarioEditor } from '../../state/scenario-editor.ts'
import { view } from '../../state/view.ts'
import { Card } from '../../viewport/card.tsx'
import { Facts } from '../../widgets/forms/document-form.tsx'
import { NumberInput } from '../../widgets/number-input.tsx'
import { Select } from '../../widgets/select.tsx'
import { PlayHud, TakeCard } from './play/cards.tsx'
import './scenarios.css'

const KINDS: readonly ActorKind[] = ['bot', 'npc', 'player', 'summon', 'totem']
const COUNT_RANGE = { min: 1, max: 5000, whole: true, step: 1 }

const endTool = (): void => view.set({ tool: 'select' })

/** What the scenario's tools show over the viewport. */
export function ScenarioCards(): ReactNode {
  const tool = useStudio(() => view.tool)
  const picking = useStudio(() => scenarioEditor.picking)
  if (tool === PLAY_TOOL) return <PlayHud />
  return (
    <div className="scenario-cards">
      {tool === PLACE_TOOL && <PlaceCard />}
      {tool === PICK_TOOL && (
        <Card title={`Pick: ${picking?.title ?? ''}`} onClose={endTool}>
          <small>Click the ground. Esc cancels.</small>
        </Card>
      )}
      <TakeCard />
    </div>
  )
}

function PlaceCard(): ReactNode {
  const casting = useStudio(() => scenarioEditor.casting)
  const change = (part: Partial<Casting>): void => scenarioEditor.set({ casting: { ...casting, ...part } })
  const takesClass = (kind: ActorKind): boolean => kind === 'bot' || kind === 'npc'
  return (
    <Card title="Place actors" onClose={endTool}>
      <Facts
        facts={{
          Kind: (
            <Select
              label="Kind to place"
              value={casting.kind}
              choices={KINDS}
              onChange={(kind) =>
                change({ kind, class: takesClass(kind) ? (casting.class ?? 'warrior') : undefined })
              }
            />
          ),
          Class: (
            <Select
              label="Class to place"
              value={casting.class ?? 'none'}
              choices={['none', ...CLASS_NAMES] as const}
              disabled={!takesClass(casting.kind)}
              onChange={(name) => change({ class: name === 'none' ? undefined : name })}
            />
          ),
          Count: (
            <NumberInput
              label="Count to place"
              value={casting.count ?? 1}
              range={COUNT_RANGE}
              onChange={(count) => change({ count: count > 1 ? count : undefined })}
            />
          ),
        }}
      />
      <small>Click the ground to place, and drag to move. Esc ends.</small>
    </Card>
  )
}
