import type { Problem } from '@drover/core/internal/problems'
import { defaultTuning } from '@drover/core/internal/runtime/tuning'
import { actorChanges, idleActorKeys, type Scenario } from '@drover/core/internal/simulation/scenario'
import type { ReactNode } from 'react'
import { renameEverywhere } from '../../../actions/named.ts'
import { setValues } from '../../../actions/scenario-edits.ts'
import type { Gesture } from '../../../state/documents/document-store.ts'
import { documents, tuningOf } from '../../../state/documents/index.ts'
import { useStore } from '../../../state/hooks.ts'
import { refusalOf } from '../../../state/problems-of.ts'
import { currentScenario, select, view } from '../../../state/view.ts'
import { EntryForm } from '../forms/entry-form.tsx'
import { ACTOR_FIELDS } from '../forms/fields.ts'

const GROUP_START = 5

/** One entry of `actors`, without the fields that mean nothing for it. */
export function ActorForm({ scenario, index }: { scenario: Scenario; index: number }): ReactNode {
  const tuning = useStore(documents, tuningOf) ?? defaultTuning
  const actor = scenario.actors[index]!
  const idle = [...idleActorKeys(actor), ...(actor.count === undefined ? ['spacingYards'] : [])]
  const fields = ACTOR_FIELDS.filter(({ key }) => !idle.includes(key)).map((field) =>
    field.key === 'role' && actor.class ? { ...field, choices: tuning.classes[actor.class].roles } : field,
  )

  function change(key: string, value: unknown, gesture?: Gesture, group?: string): Problem | undefined {
    if (group) return setValues(['actors', index, group], { [key]: value }, gesture)
    const refusal =
      key === 'id'
        ? refusalOf(() =>
            renameEverywhere(
              { kind: 'actor', name: actor.id, scenario: view.scenarioName },
              (value as string | undefined) ?? '',
            ),
          )
        : setValues(['actors', index], actorChanges(actor, key, value, tuning), gesture)
    // The name or the member that was selected may be no more.
    if (!refusal && (key === 'id' || key === 'count'))
      select({ kind: 'actor', id: currentScenario()!.actors[index]!.id })
    return refusal
  }
  const starts = {
    position: actor.position,
    count: GROUP_START,
    speedYardsPerSecond: tuning.actors.speedYardsPerSecond,
  }
  return <EntryForm fields={fields} values={actor} starts={starts} onChange={change} />
}
