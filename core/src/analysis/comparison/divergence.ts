import { distance, toShownWorld, type Frame, type Vec3 } from '../../space/index.ts'
import { actorAt, type ActorSnapshot, type Recording } from '../trace/index.ts'

/** The first moment at which an actor is elsewhere, or moved by something else, in one run than in the other. */
export interface Divergence {
  readonly atMs: number
  readonly actor: string
  /** In world coordinates. */
  readonly position: Vec3
  /** What moved the actor in each run: a source, a control, `nothing`, or `absent` if it was not in the world. */
  readonly before: string
  readonly after: string
}

const driverOf = (actor: ActorSnapshot | undefined): string =>
  actor ? (actor.control ?? actor.source ?? 'nothing') : 'absent'

/** Of two runs of one scenario. Actors are matched by id, since a tuning can add some, such as totems. */
export function findDivergence(before: Recording, after: Recording, frame: Frame): Divergence | undefined {
  const ids = new Set([...after.actors, ...before.actors].map(({ id }) => id))
  const actors = [...ids].map((id) => ({ id, beforeAt: viewOf(before, id), afterAt: viewOf(after, id) }))
  for (let index = 0; index < after.frameCount; index++) {
    for (const { id, beforeAt, afterAt } of actors) {
      const [was, is] = [beforeAt(index), afterAt(index)]
      const isApart = was && is && distance(was.position, is.position) > 0
      if (!isApart && driverOf(was) === driverOf(is)) continue
      const position = toShownWorld(frame, (is ?? was)!.position)
      return { atMs: index * after.tickMs, actor: id, position, before: driverOf(was), after: driverOf(is) }
    }
  }
  return undefined
}

function viewOf(recording: Recording, id: string): (frame: number) => ActorSnapshot | undefined {
  const track = recording.actors.find((each) => each.id === id)
  return (frame) => track && actorAt(recording, track, frame)
}
