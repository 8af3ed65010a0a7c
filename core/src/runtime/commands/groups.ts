import type { ScenarioActor } from './actor-schema.ts'
import type { ScenarioEvent } from './event-schema.ts'

/** The actors that one entry spawns. */
export function memberIds({ id, count }: ScenarioActor): string[] {
  return count === undefined ? [id] : Array.from({ length: count }, (_, index) => `${id}-${index + 1}`)
}

/** Whom each name means: a group's all its members, and any other only itself. */
export function membersByName(actors: readonly ScenarioActor[]): Map<string, string[]> {
  const names = new Map<string, string[]>()
  for (const actor of actors) {
    const ids = memberIds(actor)
    for (const id of ids) names.set(id, [id])
    names.set(actor.id, ids)
  }
  return names
}

/** The key that names whom an event befalls. It alone may name a group. */
export function subjectKeyOf(event: ScenarioEvent): 'actor' | 'target' | 'caster' | 'under' {
  if (event.type === 'hazard') return 'under'
  return 'actor' in event ? 'actor' : 'target' in event ? 'target' : 'caster'
}
