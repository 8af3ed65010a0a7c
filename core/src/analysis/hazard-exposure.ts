import { groundDistance, vertexAt } from '../space/index.ts'
import type { ActorTrack, MetricValues, Recording } from '../trace/index.ts'
import { isInside } from '../world/index.ts'

/** A monster, a totem and the dead are not hurt by hazards. Time under a control counts as exposure, but not against the reaction. */
export function hazardExposure(
  { hazards, tickMs }: Recording,
  track: ActorTrack,
): Pick<MetricValues, 'hazardMs' | 'hazardReactionMs'> {
  const exposedFrames = new Set<number>()
  let hazardReactionMs = 0

  for (const hazard of track.kind === 'npc' || track.kind === 'totem' ? [] : hazards) {
    const endFrame = Math.min(track.presentFrames - 1, Math.ceil(hazard.untilMs / tickMs))
    let waitedMs: number | undefined = 0
    for (let frame = hazard.fromMs / tickMs; frame < endFrame; frame++) {
      const [from, to] = [vertexAt(track.positions, frame), vertexAt(track.positions, frame + 1)]
      if (!isInside(hazard, from) || track.health[frame] === 0) {
        waitedMs = 0
        continue
      }
      exposedFrames.add(frame)
      if (waitedMs === undefined || track.controls[frame + 1]! >= 0) continue
      const isHeadingOut = groundDistance(to, hazard.centre) > groundDistance(from, hazard.centre)
      waitedMs = isHeadingOut ? undefined : waitedMs + tickMs
      hazardReactionMs = Math.max(hazardReactionMs, waitedMs ?? 0)
    }
  }
  return { hazardMs: exposedFrames.size * tickMs, hazardReactionMs }
}
