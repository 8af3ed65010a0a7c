import { suggestName, type Problem } from '../problems/index.ts'
import { unknownSource, type Tuning } from '../tuning/index.ts'
import { TICK_MS, type Scenario } from './scenario-schema.ts'

/** What is wrong with a scenario under this tuning. Each problem has its `path` in the scenario. */
export function checkScenario(scenario: Scenario, tuning: Tuning): Problem[] {
  return [
    ...unknownSources(scenario, tuning),
    ...wrongRoles(scenario, tuning),
    ...strictCommands(scenario, tuning),
    ...lateEvents(scenario),
  ]
}

function unknownSources(scenario: Scenario, tuning: Tuning): Problem[] {
  const known = Object.keys(tuning.priorities)
  return (['events', 'expect'] as const).flatMap((list) =>
    scenario[list].flatMap((entry, index): Problem[] => {
      if (!('source' in entry) || entry.source === undefined || known.includes(entry.source)) return []
      return [{ ...unknownSource(entry.source, known), severity: 'error', path: [list, index, 'source'] }]
    }),
  )
}

function wrongRoles({ actors }: Scenario, { classes }: Tuning): Problem[] {
  return actors.flatMap((actor, index): Problem | [] => {
    if (!actor.class || !actor.role || classes[actor.class].roles.includes(actor.role)) return []
    return {
      code: 'wrong-role',
      severity: 'error',
      path: ['actors', index, 'role'],
      message: `The class ${actor.class} has no role "${actor.role}".`,
      remedy: `${suggestName(actor.role, classes[actor.class].roles)} Or add it to the class's roles in the tuning.`,
    }
  })
}

function strictCommands({ events }: Scenario, { arbiter }: Tuning): Problem[] {
  return events.flatMap((event, index): Problem | [] => {
    if (arbiter.mode !== 'enforce' || event.type !== 'request' || !event.direct) return []
    return {
      code: 'direct-command',
      severity: arbiter.strict ? 'error' : 'warning',
      path: ['events', index, 'direct'],
      message: `${event.source} commands "${event.actor}" directly, which is deprecated under "enforce".`,
      remedy: 'Remove "direct", or choose another arbiter mode.',
    }
  })
}

function lateEvents({ events, durationMs }: Scenario): Problem[] {
  const lastTickMs = (Math.ceil(durationMs / TICK_MS) - 1) * TICK_MS
  return events.flatMap(({ atMs, type }, index): Problem | [] => {
    if (atMs <= lastTickMs) return []
    return {
      code: 'late-event',
      severity: 'warning',
      path: ['events', index, 'atMs'],
      message: `The ${type} at ${atMs} ms never happens: the run's last tick starts at ${lastTickMs} ms.`,
      remedy: 'Move it earlier, or raise durationMs.',
    }
  })
}
