import type { Level } from '../navmesh/index.ts'
import { suggestName, type Problem } from '../problems/index.ts'
import type { Scenario } from '../scenario/index.ts'
import type { JsonPath } from '../settings/index.ts'

/** The doors, zones and agents that a scenario names and the level lacks. */
export function checkMarkup(
  { doors = [], zones = [], navmeshes }: Level,
  { events, expect }: Scenario,
): Problem[] {
  const agents = [...navmeshes.keys()].map((id) => ({ id }))
  return [
    ...events.flatMap((event, index) =>
      event.type === 'door' ? unknown('door', event.door, doors, ['events', index]) : [],
    ),
    ...expect.flatMap((each, index) =>
      each.type === 'zone' ? unknown('zone', each.zone, zones, ['expect', index]) : [],
    ),
    ...expect.flatMap((each, index) =>
      each.type === 'flight' && each.agent ? unknown('agent', each.agent, agents, ['expect', index]) : [],
    ),
  ]
}

function unknown(key: string, name: string, known: readonly { id: string }[], path: JsonPath): Problem[] {
  const names = known.map(({ id }) => id)
  if (names.includes(name)) return []
  return [
    {
      code: `unknown-${key}`,
      severity: 'error',
      path: [...path, key],
      message: `The project has no ${key} "${name}".`,
      remedy: names.length > 0 ? suggestName(name, names) : `Add it under "${key}s" in drover.json.`,
    },
  ]
}
