import { ACTOR_KEYS, memberIds } from '@drover/core/internal/runtime/commands'
import { documents, projectOf, tuningOf } from '../../../state/documents/index.ts'
import { useScenario, useStore } from '../../../state/hooks.ts'

/** Of a larger group, the others are named in the JSON. */
const MOST_MEMBERS = 40

export type NamesFor = (key: string) => readonly string[] | undefined

/** The names that a key may hold, if it names something in the project. */
export function useNames(): NamesFor {
  const [project, tuning, scenario] = [
    useStore(documents, projectOf),
    useStore(documents, tuningOf),
    useScenario(),
  ]
  return (key) => {
    if (key === 'source') return Object.keys(tuning?.priorities ?? {})
    if (key === 'door' || key === 'zone' || key === 'agent') return project?.[`${key}s`].map(({ id }) => id)
    if (!ACTOR_KEYS.has(key)) return undefined
    return [
      ...new Set(scenario?.actors.flatMap((actor) => [actor.id, ...memberIds(actor).slice(0, MOST_MEMBERS)])),
    ]
  }
}
