import { TICK_MS } from '../../runtime/commands/index.ts'
import type { CrowdEvent } from '../../runtime/events/index.ts'
import { CONTROL_KINDS } from '../../runtime/status-effects/index.ts'
import type { Area, Vec3 } from '../../space/index.ts'
import { requireRoom } from './recording-limit.ts'
import { CONDITIONS, type ActorTrack, type Recording } from './recording.ts'
import type { Scene, SeenActor } from './scene.ts'

const NONE = -1

export const columnsFor = (frames: number) => ({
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

/** For one actor in one frame. */
export const BYTES_EACH = Object.values(columnsFor(1)).reduce((sum, { byteLength }) => sum + byteLength, 0)

/** Takes down a run for playback, a frame a tick. */
export class Recorder {
  readonly #scene: Scene
  readonly #frames: number
  readonly #sources: readonly string[]
  readonly #tracks: TrackRecorder[] = []
  readonly #hazards: Area[] = []
  readonly #shouts: Area[] = []
  readonly #obstacles: Area[] = []
  readonly #doors: Recording['doors'][number][] = []
  #frameCount = 0

  /** It throws a `DroverError`, with its `path` in the scenario, for a run that it could not hold. */
  constructor(scene: Scene, sources: readonly string[], tickCount: number, mostBytes: number) {
    this.#frames = tickCount + 1
    requireRoom({ actors: scene.actors.length, frames: this.#frames, bytesEach: BYTES_EACH }, mostBytes)
    this.#scene = scene
    this.#sources = sources
    this.#addFrame()
  }

  hear(event: CrowdEvent): void {
    if (event.type === 'tick') this.#addFrame()
    else if (event.type === 'hazard') this.#hazards.push(this.#scene.areaOf(event))
    else if (event.type === 'shout') this.#shouts.push(this.#scene.areaOf(event))
    else if (event.type === 'obstacle') this.#obstacles.push(this.#scene.areaOf(event))
    else if (event.type === 'door') this.#doors.push({ door: event.door, open: event.open, atMs: event.atMs })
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

  #addFrame(): void {
    for (const actor of this.#scene.actors) {
      const track = (this.#tracks[actor.index] ??= new TrackRecorder(actor, this.#frames))
      if (actor.isPresent) track.addFrame(this.#frameCount, this.#scene, this.#sources)
    }
    this.#frameCount++
  }
}

class TrackRecorder {
  readonly #actor: SeenActor
  readonly #columns
  #waypoints = new Float32Array(0)
  #waypointCount = 0
  #walk: readonly Vec3[] = []
  #firstFrame: number | undefined
  #endFrame = 0

  constructor(actor: SeenActor, frames: number) {
    this.#actor = actor
    this.#columns = columnsFor(frames)
  }

  addFrame(frame: number, scene: Scene, sources: readonly string[]): void {
    const columns = this.#columns
    const { position, facing, target, path, nextWaypoint, state } = this.#actor

    // A late arrival has stood there all along, so that its coming is no distance walked.
    for (let each = this.#endFrame; each <= frame; each++) columns.positions.set(position, each * 3)
    this.#firstFrame ??= frame
    this.#endFrame = frame + 1
    columns.health[frame] = Math.ceil(state.healthPercent)
    columns.facings[frame] = facing
    columns.frozen[frame] = Number(state.isFrozen)
    if (state.condition) columns.conditions[frame] = CONDITIONS.indexOf(state.condition)
    if (state.source) columns.sources[frame] = sources.indexOf(state.source)
    if (state.control) columns.controls[frame] = CONTROL_KINDS.indexOf(state.control)
    columns.casters[frame] = scene.find(state.caster)?.index ?? NONE
    columns.targets[frame] = target?.isPresent ? target.index : NONE

    if (path !== this.#walk) this.#addWalk(path)
    const end = this.#waypointCount
    columns.pathRanges[frame * 2] = end - path.length + nextWaypoint
    columns.pathRanges[frame * 2 + 1] = end
  }

  finish(): ActorTrack {
    const { id, kind, team, class: className, role } = this.#actor
    return {
      id,
      kind,
      team,
      className,
      role,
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
