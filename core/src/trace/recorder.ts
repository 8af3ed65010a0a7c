import { CONTROL_KINDS } from '../controls/index.ts'
import { TICK_MS, type Simulation } from '../simulation/index.ts'
import type { Vec3 } from '../space/index.ts'
import type { Actor, Area, World, WorldEvent } from '../world/index.ts'
import type { ActorTrack, Recording } from './recording.ts'

const NONE = -1

/** Takes down a run for playback, a frame a tick. */
export class Recorder {
  readonly #world: World
  readonly #sources: readonly string[]
  readonly #tracks: readonly TrackRecorder[]
  readonly #hazards: Area[] = []
  readonly #shouts: Area[] = []
  #frameCount = 0

  constructor({ world, tickCount }: Simulation) {
    this.#world = world
    this.#sources = Object.keys(world.tuning.priorities)
    this.#tracks = world.cast.map((actor) => new TrackRecorder(actor, tickCount + 1))
    this.addFrame()
  }

  addEvent(event: WorldEvent): void {
    if (event.type === 'hazard') this.#hazards.push(event.area)
    if (event.type === 'shout') this.#shouts.push(event.area)
  }

  addFrame(): void {
    for (const { index } of this.#world.actors) this.#tracks[index]!.addFrame(this.#world, this.#sources)
    this.#frameCount++
  }

  finish(): Recording {
    return {
      tickMs: TICK_MS,
      frameCount: this.#frameCount,
      sources: this.#sources,
      actors: this.#tracks.map((track) => track.finish()),
      hazards: this.#hazards,
      shouts: this.#shouts,
    }
  }
}

class TrackRecorder {
  readonly #actor: Actor
  readonly #columns
  readonly #waypoints: number[] = []
  #walk: readonly Vec3[] = []
  #frame = 0

  constructor(actor: Actor, frames: number) {
    this.#actor = actor
    this.#columns = {
      positions: new Float32Array(frames * 3),
      facings: new Float32Array(frames),
      sources: new Int16Array(frames).fill(NONE),
      controls: new Int8Array(frames).fill(NONE),
      frozen: new Uint8Array(frames),
      casters: new Int32Array(frames).fill(NONE),
      targets: new Int32Array(frames).fill(NONE),
      pathRanges: new Uint32Array(frames * 2),
    }
  }

  addFrame(world: World, sources: readonly string[]): void {
    const [columns, frame] = [this.#columns, this.#frame++]
    const { position, mover, controller, arbiter, target } = this.#actor
    const { control, fear, fleeDecision } = controller

    columns.positions.set(position, frame * 3)
    columns.facings[frame] = mover.facing
    if (arbiter.currentSource) columns.sources[frame] = sources.indexOf(arbiter.currentSource)
    if (control) columns.controls[frame] = CONTROL_KINDS.indexOf(control)
    if (fleeDecision && fleeDecision.outcome !== 'moving') columns.frozen[frame] = 1
    columns.casters[frame] = world.find(fear?.casterId)?.index ?? NONE
    columns.targets[frame] = target?.isPresent ? target.index : NONE

    if (mover.waypoints !== this.#walk) {
      this.#walk = mover.waypoints
      for (const point of this.#walk) this.#waypoints.push(...point)
    }
    const end = this.#waypoints.length / 3
    columns.pathRanges[frame * 2] = end - this.#walk.length + mover.nextWaypoint
    columns.pathRanges[frame * 2 + 1] = end
  }

  finish(): ActorTrack {
    const { id, kind, team, className, role } = this.#actor
    const waypoints = Float32Array.from(this.#waypoints)
    return { id, kind, team, className, role, presentFrames: this.#frame, ...this.#columns, waypoints }
  }
}
