// What every tick reads of every actor lies in columns, by the actor's index. A pass over thousands then reads memory
// in order, and goes to an actor's own objects only when something happens to it.
import type { Vec3 } from '../../../space/index.ts'
import type { StepKind } from '../../events/index.ts'
import { Columns, FIRST_CAPACITY } from './columns.ts'
import { Points, Poses } from './poses.ts'

export const NO_PATH: readonly Vec3[] = []
export const GOAL = { none: 0, point: 1, chase: 2, follow: 3 } as const

const numbers = () => new Float64Array(FIRST_CAPACITY)
const counts = () => new Int32Array(FIRST_CAPACITY)
const flags = () => new Uint8Array(FIRST_CAPACITY)

/** How each actor may step, as of its controller's latest update. `Actor` explains each. */
class MovementFlags extends Columns {
  speedYardsPerSecond = numbers()
  /** Whom it faces while it stands, or `NOBODY`. */
  watched = counts()
  /** The crowd moves it along the navmesh: it is no player or totem, and the game does not move it. */
  walksNavMesh = flags()
  isPinned = flags()
  isFeared = flags()
  isSolid = flags()
  givesWay = flags()
}

/** How far along its path each actor is. */
class PathState extends Columns {
  /** The index of the first waypoint still ahead, and how many the path has. */
  next = counts()
  length = counts()
  /** Then the next waypoint is the link's far end. Whatever is asked of the actor, it gets there first. */
  isOnLink = flags()
  /** Others have made it stop short or step aside, so its path is not the route's own. */
  isSidestep = flags()
  /** For how long a door or an obstacle has barred its next step. */
  barredMs = numbers()
  /** The end of the latest tick in which it moved. */
  movedAtMs = numbers()
  /** When it last gave up its path for want of room. */
  gaveUpAtMs = numbers()
  /** Its latest step over the ground, and the time until which it will not turn back again for a target. */
  stepX = numbers()
  stepZ = numbers()
  steadyUntilMs = numbers()
}

/** What each actor's `Route` says, and how it is getting on. */
class RouteState extends Columns {
  /** One of `GOAL`. There is none under fear. */
  goal = flags()
  target = counts()
  aheadYards = numbers()
  asideYards = numbers()
  rangeYards = numbers()
  /** 0 unless it is a dash. */
  dashFactor = numbers()
  /** It is a bot that follows one of its own team, and so hurries when left behind. */
  catchesUp = flags()
  /** Its goal is a point, and it has been there or has stopped. */
  hasArrived = flags()
  /** When its latest accepted request was made, if that is a hold. */
  heldAtMs = numbers()
  /** Where the goal was when the path was planned. */
  aims = new Points()
}

/** How each actor is getting on among the others. */
class AvoidanceState extends Columns {
  /** Its radius, in those of the default agent, and at least 1. */
  size = numbers()
  /** For how long others have kept it from getting on, and how far it has got meanwhile. */
  heldUpMs = numbers()
  gainedYards = numbers()
  /** Who held it up last. */
  awaited = counts()
  /** While it brushes past others: how far it still has to go. */
  squeezeYards = numbers()
  /** Until then, a little after its squeeze, none near it starts one. */
  squeezeEndsMs = numbers()
  /** Until then, another is brushing past it. */
  waitsUntilMs = numbers()
  /** Until then it is in a crush of two crowds, and shoulders past those who are bound the other way. */
  crushEndsMs = numbers()
}

/** What has something new to deal with. The rest is passed over, which changes no run. */
class DirtyFlags extends Columns {
  behaviours = flags()
  controller = flags()
  /** Its controller has been updated since its state was last published. */
  state = flags()
  /** When its behaviours are next due, and the cues that were around it when they last ran. */
  dueAtMs = numbers()
  cues = counts()
}

export class ActorTable {
  readonly poses = new Poses()
  /** Where others keep clear of each actor: where it stands or, while it brushes past some, where it will be free again. */
  readonly bodies = new Points()
  /** As the latest tick left them, and the tick before. */
  readonly settled = new Poses()
  readonly previous = new Points()
  readonly flags = new MovementFlags()
  readonly along = new PathState()
  readonly routes = new RouteState()
  readonly avoidance = new AvoidanceState()
  readonly dirty = new DirtyFlags()
  readonly paths: (readonly Vec3[])[] = []
  /** How each actor's step in this tick was taken, unless it was a plain walk. */
  readonly stepKinds: (StepKind | undefined)[] = []
  #capacity = FIRST_CAPACITY
  readonly #free: number[] = []

  get capacity(): number {
    return this.#capacity
  }

  /** Gives an empty row. */
  claim(): number {
    const index = this.#free.pop() ?? this.paths.length
    if (index === this.#capacity) {
      for (const table of this.#tables) table.grow()
      this.#capacity *= 2
    }
    this.paths[index] = NO_PATH
    this.stepKinds[index] = undefined
    return index
  }

  release(index: number): void {
    for (const table of this.#tables) table.clear(index, this.#capacity)
    this.paths[index] = NO_PATH
    this.#free.push(index)
  }

  /** Sets an actor down, with no step from where it was. */
  putDown(index: number, position: Vec3): void {
    for (const points of [this.poses, this.settled, this.previous]) points.put(index, position)
  }

  isMoving(index: number): boolean {
    return this.along.next[index]! < this.along.length[index]!
  }

  /** Ends the path here, as if the actor had arrived. */
  halt(index: number): void {
    const { along } = this
    if (!along.isOnLink[index]) along.next[index] = along.length[index]!
  }

  get #tables(): Columns[] {
    return Object.values(this).filter((field) => field instanceof Columns)
  }
}
