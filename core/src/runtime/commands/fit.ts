// Whether an entry fits a tuning and a level. Each fault's path is within the entry.
import { suggestName, type Problem } from '../../problems/index.ts'
import { unknownSource, type Tuning } from '../tuning/index.ts'
import type { ScenarioActor } from './actor-schema.ts'
import type { ScenarioEvent } from './event-schema.ts'

export type Fault = Omit<Problem, 'severity'> & Required<Pick<Problem, 'path'>>

export function sourceFaults(
  entry: { type: string; source?: string | undefined },
  { priorities }: Tuning,
): Fault[] {
  if (entry.source === undefined || Object.hasOwn(priorities, entry.source)) return []
  return [{ ...unknownSource(entry.source, Object.keys(priorities)), path: ['source'] }]
}

export function roleFaults({ class: name, role }: ScenarioActor, { classes }: Tuning): Fault[] {
  if (!name || !role || classes[name].roles.includes(role)) return []
  const remedy = `${suggestName(role, classes[name].roles)} Or add it to the class's roles in the tuning.`
  return [{ code: 'wrong-role', path: ['role'], message: `The class ${name} has no role "${role}".`, remedy }]
}

export function doorFaults(event: ScenarioEvent, doors: readonly { id: string }[]): Fault[] {
  return event.type === 'door' ? markupFaults('door', event.door, doors) : []
}

/** `key` is both the kind of thing and the entry's key that names one. */
export function markupFaults(key: string, name: string, known: readonly { id: string }[]): Fault[] {
  const names = known.map(({ id }) => id)
  if (names.includes(name)) return []
  const remedy = names.length > 0 ? suggestName(name, names) : `Add it under "${key}s" in drover.json.`
  return [{ code: `unknown-${key}`, path: [key], message: `The project has no ${key} "${name}".`, remedy }]
}
