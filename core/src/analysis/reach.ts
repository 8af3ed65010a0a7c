import { distance, vertexAt } from '../space/index.ts'
import type { ActorTrack, Recording } from '../trace/index.ts'
import type { Tuning } from '../tuning/index.ts'
import { fightsInMelee } from '../world/index.ts'

/** Gives a test of whether the actor is near enough to its target, and far enough, to hit it in a frame. */
export function reachTest(
  { actors }: Recording,
  track: ActorTrack,
  tuning: Tuning,
): (frame: number) => boolean {
  const reachYards = fightsInMelee(track.role)
    ? tuning.actors.meleeReachYards
    : tuning.actors.rangedReachYards
  const deadZoneYards =
    track.className && track.kind !== 'npc' ? tuning.classes[track.className].deadZoneYards : 0
  return (frame) => {
    const index = track.targets[frame]!
    if (index < 0) return false
    const yards = distance(vertexAt(track.positions, frame), vertexAt(actors[index]!.positions, frame))
    return yards >= deadZoneYards && yards <= reachYards
  }
}
