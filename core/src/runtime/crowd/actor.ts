import { atan2, type Vec3 } from '../../space/index.ts'
import type { Arbiter, MoveRequest } from '../arbiter/index.ts'
import type { ActorKind, Input, OrderKind, ScenarioActor } from '../commands/index.ts'
import type { MovementController } from '../controller/index.ts'
import type { State } from '../events/index.ts'
import type { NavMesh } from '../navigation/index.ts'
import type { ClassName, Role } from '../tuning/index.ts'
import { NO_PATH, NOBODY, type ActorTable } from './columns/index.ts'
import type { Pathfinder } from './pathfinder.ts'

/** A request with what only a crowd's own mover reads. */
export interface CrowdRequest extends MoveRequest {
  /** The behaviour that asked. A command's own request has none. */
  readonly behaviour?: string
  readonly avoidHazards?: boolean | undefined
  readonly avoidObstacles?: boolean | undefined
  /** Makes it a dash, at this many times the actor's speed. */
  readonly dashFactor?: number | undefined
}

/** How an actor goes about one request. It lasts as long as the request does, through every new path. */
export interface Route {
  readonly request: CrowdRequest
  /** Whom it chases or follows. */
  readonly target: Actor | undefined
  /** A follower's place, from its leader. */
  readonly aheadYards: number
  readonly asideYards: number
  /** Where the goal was when the path was planned. */
  aim: Vec3
  path: readonly Vec3[]
  /** A server's limit ends the path short of the goal. */
  isCut: boolean
  avoidsObstacles: boolean
}

/** An entry, set down on its navmesh. Its positions are in the local frame. */
export interface Placement {
  readonly entry: ScenarioActor
  /** The group that it is a member of. */
  readonly group: ScenarioActor | undefined
  readonly agent: string
  readonly position: Vec3
  readonly errands: Errands
  /** A pet or a totem that came with its owner's class, and leaves with its owner. */
  readonly isBrought: boolean
}

/** What a bot has to do beside fighting. */
export interface Errands {
  /** Those still to visit. */
  readonly quest: Vec3[]
  readonly objective: { readonly flag: Vec3; readonly base: Vec3; isCarrying: boolean } | undefined
  readonly graveyard: Vec3 | undefined
  readonly wanders: boolean
}

/** A place to go to, under a source of its own or else the behaviour's. */
export interface Post {
  readonly source: string | undefined
  readonly point: Vec3
}

export interface Order {
  readonly kind: OrderKind
  /** Where a bot stays, or waits for a pull. */
  readonly position: Vec3
}

export interface ActorParts {
  readonly placement: Placement
  readonly table: ActorTable
  readonly pathfinder: Pathfinder
  readonly role: Role | undefined
  readonly isExternal: boolean
  readonly controllerOf: (actor: Actor) => MovementController<CrowdRequest, Route>
}

/** What behaviours and controllers have to hear of, and so is set only through `change`. */
type Condition = Pick<Actor, 'life' | 'healthPercent' | 'order' | 'posts' | 'isReturning'>

/** Shared, so that finding a list empty costs no trip to memory. */
const NONE: readonly never[] = []
const NO_INPUT: Input = { keys: [], headingDegrees: 0 }

/** All that is known of one actor, in the local frame. What every tick reads of it is in the table. */
export class Actor {
  /** False until it is admitted, or as a totem is placed, and again once it has been removed. */
  isPresent = false
  /** Its row in the table, or `NOBODY` once it has been removed. */
  index: number
  readonly #table: ActorTable
  readonly id: string
  readonly kind: ActorKind
  readonly controller: MovementController<CrowdRequest, Route>
  readonly pathfinder: Pathfinder
  /** Undefined under fear, as when it has nowhere to go. */
  route: Route | undefined
  /** Its route can no longer be walked. */
  isLost = false
  /** A ghost is on the way to its corpse. */
  readonly life: 'alive' | 'dead' | 'ghost' = 'alive'
  readonly order: Order | undefined
  readonly healthPercent: number = 100
  /** Those still to visit. */
  readonly posts: readonly Post[] = NONE
  /** A monster that has given up a fight, and ignores everyone until it is home. */
  readonly isReturning: boolean = false
  target: Actor | undefined
  leader: Actor | undefined
  owner: Actor | undefined
  /** Those whose target it is. The world keeps this and `target` in step. */
  attackers: readonly Actor[] = NONE
  followers: readonly Actor[] = NONE
  /** Its summons and totems. */
  companions: readonly Actor[] = NONE
  team = ''
  readonly className: ClassName | undefined
  /** The role that it has without a form. */
  readonly ownRole: Role | undefined
  role: Role | undefined
  readonly placement: Placement
  /** The game moves it. */
  readonly isExternal: boolean
  input = NO_INPUT
  /** When each ability that it has used can be used again. */
  readonly readyAtMs = new Map<string, number>()
  /** Its place among its leader's followers, counted from 0, and how many they were when the latest joined. */
  rank = 0
  partySize = 1
  corpse: { readonly position: Vec3; readonly diedAtMs: number; isLooted: boolean } | undefined
  /** Undefined unless it is casting. */
  castEndsMs: number | undefined
  /** No monster notices it until then. */
  hiddenUntilMs = 0
  /** The latest tick in which a control or a Stop order kept its behaviours from asking. */
  silencedAtMs = -Infinity
  /** From then on it has no aura. */
  aurasEndMs = 0
  /** What listeners were last told. */
  publishedState: State | undefined
  publishedPath = NO_PATH
  #leftAt: Vec3 | undefined

  constructor({ placement, table, pathfinder, role, isExternal, controllerOf }: ActorParts) {
    this.#table = table
    this.index = table.claim()
    this.id = placement.entry.id
    this.kind = placement.entry.kind
    this.className = placement.entry.class
    this.role = this.ownRole = role
    this.placement = placement
    this.pathfinder = pathfinder
    this.isExternal = isExternal
    table.putDown(this.index, placement.position)
    table.poses.facingX[this.index] = table.settled.facingX[this.index] = 1
    this.controller = controllerOf(this)
  }

  get position(): Vec3 {
    return this.#leftAt ?? this.#table.poses.at(this.index)
  }

  /** A heading. */
  get facing(): number {
    const { facingX, facingZ } = this.#table.poses
    return atan2(facingZ[this.index] ?? 0, facingX[this.index] ?? 1)
  }

  get home(): Vec3 {
    return this.placement.position
  }

  get errands(): Errands {
    return this.placement.errands
  }

  get navmesh(): NavMesh {
    return this.pathfinder.navmesh
  }

  get arbiter(): Arbiter<CrowdRequest, Route> {
    return this.controller.arbiter
  }

  /** The whole of the current path. */
  get path(): readonly Vec3[] {
    return this.#table.paths[this.index]!
  }

  get pathAhead(): readonly Vec3[] {
    return this.path.slice(this.#table.along.next[this.index])
  }

  get isMoving(): boolean {
    return this.#table.isMoving(this.index)
  }

  get isOnLink(): boolean {
    return this.#table.along.isOnLink[this.index] === 1
  }

  /** Where a new path can start: where it stands, or the far end of the link that it is on. */
  get footing(): Vec3 {
    return this.isOnLink ? this.path[this.#table.along.next[this.index]!]! : this.position
  }

  /** No request moves it, whatever its auras. */
  get isHeld(): boolean {
    return this.life === 'dead' || this.kind === 'totem' || this.order?.kind === 'stop'
  }

  /** It takes no step, even along a path that it has. */
  get isPinned(): boolean {
    const { control } = this.controller
    if (control) return control !== 'fear' || this.controller.fear?.cower === true
    return this.castEndsMs !== undefined
  }

  get canAct(): boolean {
    return this.life === 'alive' && this.controller.canAct
  }

  /** Others keep clear of it. */
  get isSolid(): boolean {
    return this.life === 'alive' && this.kind !== 'npc' && this.kind !== 'totem'
  }

  /** It keeps clear of others. A feared actor walks only what the planner approved. */
  get givesWay(): boolean {
    return this.isSolid && this.kind !== 'player' && !this.isHeld && !this.controller.control
  }

  /** A path begins where the actor stands. One that is on a link gets to its far end first. */
  follow(wanted: readonly Vec3[]): void {
    const { along, paths, avoidance } = this.#table
    const { index } = this
    const path = this.isOnLink ? [this.position, this.footing, ...wanted.slice(1)] : wanted
    paths[index] = path
    along.length[index] = path.length
    along.next[index] = Math.min(1, path.length)
    along.isSidestep[index] = avoidance.squeezeYards[index] = 0
    this.isLost = false
  }

  /** Ends its requests, as when it dies or is told to stop. A flee leg goes on. */
  dropEverything(): void {
    this.arbiter.yieldToControl()
    if (!this.controller.control) this.follow(NO_PATH)
  }

  /** Whether it can be fought may change with its condition, so those who fight it hear of it too. */
  change(condition: Partial<Condition>): void {
    Object.assign(this, condition)
    this.markPartyDirty()
    for (const attacker of this.attackers) attacker.markPartyDirty()
  }

  /** Its behaviours and its controller have something new to deal with. */
  markDirty(): void {
    const { dirty } = this.#table
    if (this.index !== NOBODY) dirty.behaviours[this.index] = dirty.controller[this.index] = 1
  }

  /** As `markDirty`, with the behaviours of all who may take their target from it. */
  markPartyDirty(): void {
    const { behaviours } = this.#table.dirty
    this.markDirty()
    if (this.leader?.isPresent) behaviours[this.leader.index] = 1
    for (const { index } of this.followers) behaviours[index] = 1
    for (const { index } of this.companions) behaviours[index] = 1
  }

  /** Gives up its row, and lets go of everyone, so that whoever still remembers it keeps no others alive. */
  release(): void {
    this.#leftAt = this.position
    this.#table.release(this.index)
    this.index = NOBODY
    this.route = this.leader = this.owner = undefined
    this.attackers = this.followers = this.companions = NONE
  }
}
