import { CONTROL_KINDS } from '../controls/index.ts'
import { TICK_MS, type Simulation } from '../simulation/index.ts'
import type { Vec3 } from '../space/index.ts'
import type { Actor, Area, World, WorldEvent } from '../world/index.ts'
import { CONDITIONS, type ActorTrack, type Recording } from './recording.ts'
import { requireRoom } from './recording-limit.ts'

const NONE = -1

const columnsFor = (frames: number) => ({
  positions: new Float32Array(frames * 3),
  facings: new Float32Array(frames),
  sources: new Int16Array(frames).fill(NONE),
  controls: new Int8Array(frames).fill(NONE),
  frozen: new Uint8Array(frames),
  health: new Uint8Array(frames),
  conditions: new Int8Array(frames).fill(NONE),
  casters: new Int32Array(frames).fill(NONE),
  targets: new Int32Array(frames).fill(NONE),
  pathRanges: new Uint32Array(frames * 2),
})

const BYTES_EACH = Object.values(columnsFor(1)).reduce((sum, { byteLength }) => sum + byteLength, 0)

/** Takes down a run for playback, a frame a tick. */
export class Recorder {
  readonly #world: World
  readonly #sources: readonly string[]
  readonly #tracks: readonly TrackRecorder[]
  readonly #hazards: Area[] = []
  readonly #shouts: Area[] = []
  readonly #obstacles: Area[] = []
  readonly #doors: Recording['doors'][number][] = []
  #frameCount = 0

  /** It throws a `DroverError`, with its `path` in the scenario, for a run that it could not hold. */
  constructor({ world, tickCount }: Simulation, mostBytes?: number) {
    const frames = tickCount + 1
    requireRoom({ actors: world.cast.length, frames, bytesEach: BYTES_EACH }, mostBytes)
    this.#world = world
    this.#sources = Object.keys(world.tuning.priorities)
    this.#tracks = world.cast.map((actor) => new TrackRecorder(actor, frames))
    this.addFrame()
  }

  addEvent(event: WorldEvent): void {
    if (event.type === 'hazard') this.#hazards.push(event.area)
    if (event.type === 'shout') this.#shouts.push(event.area)
    if (event.type === 'obstacle') this.#obstacles.push(event.area)
    if (event.type === 'door')
      this.#doors.push({ door: event.door, open: event.open, atMs: this.#world.nowMs })
  }

  addFrame(): void {
    for (const { index } of this.#world.actors)
      this.#tracks[index]!.addFrame(this.#frameCount, this.#world, this.#sources)
    this.#frameCount++
  }

  /** What there is so far. It shares its arrays with the recorder. */
  finish(): Recording {
    return {
      tickMs: TICK_MS,
      frameCount: this.#frameCount,
      sources: this.#sources,
      actors: this.#tracks.map((track) => track.finish()),
      hazards: this.#hazards,
      shouts: this.#shouts,
      obstacles: this.#obstacles,
      doors: this.#doors,
    }
  }
}

class TrackRecorder {
  readonly #actor: Actor
  readonly #columns
  #waypoints = new Float32Array(0)
  #waypointCount = 0
  #walk: readonly Vec3[] = []
  #firstFrame: number | undefined
  #endFrame = 0

  constructor(actor: Actor, frames: number) {
    this.#actor = actor
    this.#columns = columnsFor(frames)
  }

  addFrame(frame: number, world: World, sources: readonly string[]): void {
    const columns = this.#columns
    const { position, mover, controller, arbiter, target, life } = this.#actor
    const { control, fear, fleeDecision } = controller

    // A late arrival has stood there all along, so that its coming is no distance walked.
    for (let each = this.#endFrame; each <= frame; each++) columns.positions.set(position, each * 3)
    this.#firstFrame ??= frame
    this.#endFrame = frame + 1
    columns.health[frame] = Math.ceil(this.#actor.healthPercent)
    if (life !== 'alive') columns.conditions[frame] = CONDITIONS.indexOf(life)
    else if (world.casts.has(this.#actor)) columns.conditions[frame] = CONDITIONS.indexOf('casting')
    columns.facings[frame] = mover.facing
    if (arbiter.currentSource) columns.sources[frame] = sources.indexOf(arbiter.currentSource)
    if (control) columns.controls[frame] = CONTROL_KINDS.indexOf(control)
    if (fleeDecision && fleeDecision.outcome !== 'moving') columns.frozen[frame] = 1
    columns.casters[frame] = world.find(fear?.casterId)?.index ?? NONE
    columns.targets[frame] = target?.isPresent ? target.index : NONE

    if (mover.waypoints !== this.#walk) this.#addWalk(mover.waypoints)
    const end = this.#waypointCount
    columns.pathRanges[frame * 2] = end - this.#walk.length + mover.nextWaypoint
    columns.pathRanges[frame * 2 + 1] = end
  }

  finish(): ActorTrack {
    const { id, kind, team, className, ownRole } = this.#actor
    return {
      id,
      kind,
      team,
      className,
      role: ownRole,
      firstFrame: this.#firstFrame ?? 0,
      presentFrames: this.#endFrame,
      ...this.#columns,
      waypoints: this.#waypoints.subarray(0, this.#waypointCount * 3),
    }
  }

  #addWalk(walk: readonly Vec3[]): void {
    this.#walk = walk
    const needed = (this.#waypointCount + walk.length) * 3
    if (needed > this.#waypoints.length) {
      const roomier = new Float32Array(2 * needed)
      roomier.set(this.#waypoints)
      this.#waypoints = roomier
    }
    for (const point of walk) this.#waypoints.set(point, this.#waypointCount++ * 3)
  }
}
