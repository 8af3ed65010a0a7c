import type { ActorEntry, Command } from '../../../runtime/commands/index.ts'
import { checkValue } from '../../../settings/index.ts'
import { scenarioFormat, type Scenario } from '../../../simulation/scenario/index.ts'

type DraftEvent = { atMs: number } & Command

/** A scenario as its file holds it, with no default filled in. */
export interface Draft {
  formatVersion: number
  description?: string
  durationMs: number
  seed?: number
  actors: ActorEntry[]
  events: DraftEvent[]
  expect?: object[]
}

/** Undefined for one that the format refuses. */
export function scenarioOf(draft: Draft): Scenario | undefined {
  const checked = checkValue(draft, scenarioFormat.schema)
  return checked.ok ? checked.value : undefined
}
