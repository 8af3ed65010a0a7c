import { TICK_MS } from '../../runtime/commands/index.ts'
import { CONTROL_KINDS } from '../../runtime/status-effects/index.ts'
import { groundDistance, headingBetween, lerp, vertexAt, type Vec3 } from '../../space/index.ts'
import { ABSENT, columnsFor, CONDITIONS, type ActorTrack, type SeenActor } from '../trace/index.ts'

/** What holds for an actor from one frame until the next stint. */
interface Stint extends Pick<SeenActor, 'state' | 'path' | 'goal' | 'isPresent'> {
  readonly frame: number
}

/** What a track's columns index. */
interface Indices {
  source(name: string): number
  actor(id: string | undefined): number
}

/** A position, and the next waypoint. */
const ROW = 4
/** A shorter step may be noise, and says nothing of where the actor faces. */
const FACING_YARDS = 0.15

/** One actor's samples, at any rate, as frames. Frames and times count from the start of the recording. */
export class TrackFootage {
  readonly actor: SeenActor
  /** The frame of the first row. */
  #firstFrame = 0
  #rowCount = 0
  #rows = new Float32Array(0)
  #stints: Stint[] = []
  #sample: { readonly timeMs: number; readonly position: Vec3; readonly nextWaypoint: number } | undefined

  constructor(actor: SeenActor) {
    this.actor = actor
  }

  get sampledAtMs(): number {
    return this.#sample?.timeMs ?? -Infinity
  }

  get stintCount(): number {
    return this.#stints.length
  }

  /** It fills the frames of `kept` up to this sample. The actor stood still until `leftAtMs`, and moved evenly from then. */
  addSample(timeMs: number, leftAtMs: number, kept: { first: number; last: number }): void {
    const { position, nextWaypoint } = this.actor
    const before = this.#sample
    this.#sample = { timeMs, position, nextWaypoint }
    if (this.#rowCount === 0)
      this.#firstFrame = Math.max(kept.first, Math.floor((before?.timeMs ?? timeMs) / TICK_MS))
    const fromMs = Math.max(before?.timeMs ?? timeMs, leftAtMs)
    const last = Math.min(kept.last, Math.floor(timeMs / TICK_MS))
    for (let frame = this.#firstFrame + this.#rowCount; frame <= last; frame++) {
      const share =
        !before || frame * TICK_MS >= timeMs
          ? 1
          : Math.max(0, frame * TICK_MS - fromMs) / (timeMs - fromMs || 1)
      const from = share < 1 ? before! : this.#sample
      this.#addRow(lerp(from.position, position, share), from.nextWaypoint)
    }
  }

  /** Takes down what the scene now says of the actor, for this frame and on. */
  addStint(frame: number): void {
    const { state, path, goal, isPresent } = this.actor
    const last = this.#stints.at(-1)
    const isSameGoal = goal && last?.goal ? groundDistance(goal, last.goal) === 0 : goal === last?.goal
    if (last?.state === state && last.path === path && last.isPresent === isPresent && isSameGoal) return
    if (last?.frame === frame) this.#stints.pop()
    this.#stints.push({ frame, state, path, goal, isPresent })
  }

  forgetBefore(frame: number): void {
    const count = Math.max(0, Math.min(this.#rowCount, frame - this.#firstFrame))
    this.#rows.copyWithin(0, count * ROW, this.#rowCount * ROW)
    this.#rowCount -= count
    this.#firstFrame += count
    this.#stints.splice(
      0,
      this.#stints.findLastIndex((stint) => stint.frame <= frame),
    )
  }

  /** The frames from `first` to `last` in which it is in the world, taking it to stand after its last sample until `seenUntil`. */
  presence(first: number, last: number, seenUntil: number): [from: number, last: number] {
    const stint = this.#stints.at(-1)
    const from = this.#rowCount > 0 ? this.#firstFrame : Math.floor(this.sampledAtMs / TICK_MS)
    return [
      Math.max(first, from),
      Math.min(last, seenUntil, stint?.isPresent === false ? stint.frame - 1 : Infinity),
    ]
  }

  track(
    first: number,
    frameCount: number,
    [from, last]: readonly [number, number],
    indices: Indices,
  ): ActorTrack {
    const columns = columnsFor(frameCount)
    const waypoints: number[] = []
    let [index, pathStart] = [-1, 0]
    let way: readonly Vec3[] = []
    for (let frame = from; frame <= last; frame++) {
      const at = frame - first
      const nextWaypoint = this.#copyPosition(frame, columns.positions, at)
      while (index < 0 || (this.#stints[index + 1]?.frame ?? Infinity) <= frame) index++
      const { state, path, goal, isPresent } = this.#stints[index]!
      if (path.length > 0 ? way !== path : way[0] !== goal) {
        way = path.length > 0 || !goal ? path : [goal]
        pathStart = waypoints.length / 3
        for (const point of way) waypoints.push(...point)
      }
      columns.pathRanges[at * 2] = pathStart + Math.min(nextWaypoint, path.length)
      columns.pathRanges[at * 2 + 1] = pathStart + way.length
      columns.health[at] = Math.ceil(state.healthPercent)
      columns.frozen[at] = Number(state.isFrozen)
      columns.casters[at] = indices.actor(state.caster)
      if (state.source) columns.sources[at] = indices.source(state.source)
      if (state.control) columns.controls[at] = CONTROL_KINDS.indexOf(state.control)
      if (state.condition) columns.conditions[at] = CONDITIONS.indexOf(state.condition)
      if (!isPresent) columns.conditions[at] = ABSENT
    }
    const [firstFrame, presentFrames] = [from - first, last - first + 1]
    // As in a run, a late arrival has stood there all along.
    for (let at = 0; at < firstFrame; at++)
      columns.positions.copyWithin(at * 3, firstFrame * 3, firstFrame * 3 + 3)
    faceAlong(columns, firstFrame, presentFrames)
    const { id, kind, team, class: className, role } = this.actor
    return {
      id,
      kind,
      team,
      className,
      role,
      firstFrame,
      presentFrames,
      ...columns,
      waypoints: Float32Array.from(waypoints),
      hasOnlyGoals: !this.actor.isInCrowd,
    }
  }

  /** It gives the frame's next waypoint. */
  #copyPosition(frame: number, positions: Float32Array, at: number): number {
    const row = frame - this.#firstFrame
    if (row >= this.#rowCount) {
      positions.set(this.#sample!.position, at * 3)
      return this.#sample!.nextWaypoint
    }
    for (let axis = 0; axis < 3; axis++) positions[at * 3 + axis] = this.#rows[row * ROW + axis]!
    return this.#rows[row * ROW + 3]!
  }

  #addRow(position: Vec3, nextWaypoint: number): void {
    const at = this.#rowCount++ * ROW
    if (at === this.#rows.length) {
      const roomier = new Float32Array(Math.max(16 * ROW, 2 * at))
      roomier.set(this.#rows)
      this.#rows = roomier
    }
    this.#rows.set(position, at)
    this.#rows[at + 3] = nextWaypoint
  }
}

/** A recording has no facings, so an actor faces the way that it goes. */
function faceAlong(
  { positions, facings }: Pick<ActorTrack, 'positions' | 'facings'>,
  from: number,
  until: number,
): void {
  let [anchor, facing] = [from, 0]
  for (let frame = from + 1; frame < until; frame++) {
    const [start, now] = [vertexAt(positions, anchor), vertexAt(positions, frame)]
    if (groundDistance(start, now) >= FACING_YARDS) [anchor, facing] = [frame, headingBetween(start, now)]
    facings[frame] = facing
  }
}
