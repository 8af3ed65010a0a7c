import type { SeenActor } from '../../trace/index.ts'
import type { Meter } from '../detectors/meter.ts'
import type { Symptom } from './symptom.ts'

export function stuckSymptoms({ actor, stuck }: Meter): Symptom[] {
  return stuck.spells.map(({ fromMs, untilMs, position, source, isAtObstacle }) => ({
    code: 'stuck',
    sources: source === undefined ? [] : [source],
    complaint: 'is stuck',
    remedy: remedyFor(actor, isAtObstacle),
    isFault: true,
    atMs: fromMs,
    untilMs,
    position,
  }))
}

function remedyFor({ kind, isInCrowd }: SeenActor, isAtObstacle: boolean): string {
  if (!isInCrowd)
    return 'It has a goal and makes no headway. Look there for a collider that the navmesh does not know of, a path that ends short, or a jam.'
  if (isAtObstacle)
    return 'An obstacle stands on its path. Leave a way round it; only an actor with a class, or a summon, looks for one.'
  if (kind === 'player')
    return "Its body cannot follow the navmesh there, by a step or by a hop. Clear or smooth the map at that place, or lower the agent's climb or raise its radius, so that paths keep away."
  return 'Others stand in its way, or a door has closed on it. Widen the way, or send fewer through it at once.'
}
