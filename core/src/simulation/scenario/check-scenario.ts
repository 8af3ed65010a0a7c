import type { Problem } from '../../problems/index.ts'
import {
  doorFaults,
  markupFaults,
  roleFaults,
  sourceFaults,
  TICK_MS,
  type Fault,
} from '../../runtime/commands/index.ts'
import type { Markup } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import type { Scenario } from './scenario-schema.ts'

/** What is wrong with a scenario under this tuning. Each problem has its `path` in the scenario. */
export function checkScenario(scenario: Scenario, tuning: Tuning): Problem[] {
  return [
    ...within('events', scenario.events, (event) => sourceFaults(event, tuning)),
    ...within('expect', scenario.expect, (each) => sourceFaults(each, tuning)),
    ...within('actors', scenario.actors, (actor) => roleFaults(actor, tuning)),
    ...strictCommands(scenario, tuning),
    ...lateEvents(scenario),
  ]
}

/** The doors, zones and agents that a scenario names and the level lacks. */
export function checkMarkup({ events, expect }: Scenario, { doors, zones, agents }: Markup): Problem[] {
  return [
    ...within('events', events, (event) => doorFaults(event, doors)),
    ...within('expect', expect, (each) => {
      if (each.type === 'zone') return markupFaults('zone', each.zone, zones)
      return each.type === 'flight' && each.agent ? markupFaults('agent', each.agent, agents) : []
    }),
  ]
}

function within<Entry>(
  list: string,
  entries: readonly Entry[],
  faultsOf: (entry: Entry) => Fault[],
): Problem[] {
  return entries.flatMap((entry, index) =>
    faultsOf(entry).map((fault): Problem => ({
      ...fault,
      severity: 'error',
      path: [list, index, ...fault.path],
    })),
  )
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
