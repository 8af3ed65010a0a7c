import { coordinates } from '../../problems/index.ts'
import { groundDistance, toShownWorld, vertexAt, type Vec3 } from '../../space/index.ts'
import type { ExplainedRun } from './explain.ts'
import type { History } from './history.ts'
import type { Symptom } from './symptom.ts'

/** Two that stop this near each other are stopped by the same thing. */
const SAME_PLACE_YARDS = 1

export function stuckSymptoms(history: History, { frame }: ExplainedRun): Symptom[] {
  const { track, run } = history
  return run.metrics.actors[track.id]!.stuck.map(({ fromMs, untilMs }) => {
    const last = history.frameAfter(untilMs - run.recording.tickMs)
    const position = vertexAt(track.positions, last)
    const source = history.sourceIn(last)
    return {
      code: 'stuck',
      actor: track.id,
      sources: source === undefined ? [] : [source],
      complaint: `is stuck at ${coordinates(toShownWorld(frame, position))}`,
      remedy: remedyFor(history, position, fromMs),
      isFault: true,
      atMs: fromMs,
      untilMs,
    }
  })
}

function remedyFor({ run, track }: History, position: Vec3, atMs: number): string {
  const isAtObstacle = run.recording.obstacles.some(
    ({ centre, radiusYards, untilMs }) =>
      atMs < untilMs && groundDistance(centre, position) < radiusYards + SAME_PLACE_YARDS,
  )
  if (isAtObstacle)
    return 'An obstacle stands on its path. Leave a way round it; only a bot with a class, or a summon, looks for one.'
  if (track.kind === 'player')
    return "Its body cannot follow the navmesh there, by a step or by a hop. Clear or smooth the map at that place, or lower the agent's climb or raise its radius, so that paths keep away."
  return 'Others stand in its way, or a door has closed on it. Widen the way, or send fewer through it at once.'
}
