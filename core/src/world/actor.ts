import type { Arbiter } from '../arbiter/index.ts'
import { MovementController } from '../controller/index.ts'
import type { NavMesh } from '../navmesh/index.ts'
import type { ActorKind, EventOf, ScenarioActor } from '../scenario/index.ts'
import { groundDistance, lerp, type Vec3 } from '../space/index.ts'
import type { ClassName, Role } from '../tuning/index.ts'
import type { WorldRequest } from './events.ts'
import { leashPolicy } from './leash-policy.ts'
import { NavMeshMover } from './navmesh-mover.ts'
import type { FindWalk } from './open-walk.ts'
import { PlayerBody } from './player-body.ts'
import type { Route } from './routes.ts'
import type { World } from './world.ts'

/** An actor of a scenario, set down on its navmesh. Its positions are in the local frame. */
export interface Placement {
  readonly entry: ScenarioActor
  readonly navmesh: NavMesh
  readonly position: Vec3
  readonly errands: Errands
  /** A totem that its owner has yet to place. */
  readonly isWaiting?: boolean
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
  readonly kind: EventOf<'order'>['order']
  /** Where a bot stays, or waits for a pull. */
  readonly position: Vec3
}

/** What minds and controllers have to hear of, and so is set only through `change`. */
type Condition = Pick<Actor, 'life' | 'healthPercent' | 'order' | 'posts' | 'isReturning'>

/** How finely a straight walk is cut short at a door. */
const DOOR_STEP_YARDS = 0.25

/** Shared, so that finding a list empty costs no trip to memory. */
const NONE: readonly never[] = []

export class Actor {
  isPresent: boolean
  /** Its place in the cast. */
  readonly index: number
  readonly id: string
  readonly kind: ActorKind
  readonly mover: NavMeshMover
  readonly controller: MovementController<WorldRequest, Route>
  readonly navmesh: NavMesh
  readonly findWalk: FindWalk
  readonly #world: World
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
  readonly player: PlayerBody | undefined
  readonly team: string
  readonly className: ClassName | undefined
  /** The role that it has without a form. */
  readonly ownRole: Role | undefined
  readonly home: Vec3
  readonly errands: Errands
  /** Its summons and totems. */
  readonly companions: Actor[] = []
  /** When each ability that it has used can be used again. */
  readonly readyAtMs = new Map<string, number>()
  role: Role | undefined
  /** Where it stands among its leader's followers: 0 in the middle, and one more or less for each place out. */
  slot = 0
  corpse: { readonly position: Vec3; readonly diedAtMs: number; isLooted: boolean } | undefined
  /** No monster notices it until then. */
  hiddenUntilMs = 0
  /** The latest tick in which a control or a Stop order kept its behaviours from asking. */
  silencedAtMs = -Infinity
  /** From then on it has no aura. */
  aurasEndMs = 0

  constructor(world: World, { entry, navmesh, position, errands, isWaiting }: Placement, index: number) {
    const { tuning } = world
    this.#world = world
    this.id = entry.id
    this.index = index
    this.kind = entry.kind
    this.team = entry.team ?? (entry.kind === 'npc' ? 'monsters' : 'party')
    this.className = entry.class
    const classRole = entry.class && tuning.classes[entry.class].roles[0]
    this.role = this.ownRole = entry.role ?? classRole ?? (entry.kind === 'summon' ? 'melee' : undefined)
    this.home = position
    this.errands = errands
    this.isPresent = !isWaiting
    this.navmesh = navmesh
    this.findWalk = world.walkFinderFor(navmesh)
    world.poses.put(index, position)
    this.mover = new NavMeshMover(world, this)
    this.player = entry.kind === 'player' ? new PlayerBody(world, this) : undefined

    const isLeashed = entry.kind === 'npc' && entry.fearPolicy === 'leash'
    const speed = entry.speedYardsPerSecond
    this.controller = new MovementController({
      actorId: entry.id,
      tuning,
      worldUnitsPerYard: 1,
      now: world.now,
      mover: this.mover,
      fear: isLeashed ? leashPolicy(world, this) : world.plannerFor(navmesh),
      baseSpeedYardsPerSecond: speed === undefined ? undefined : () => speed,
      isHeld: () => this.isHeld,
      onResult: (result, request) => {
        world.steering.hear(index, request, result.outcome)
        world.emit({ type: 'request', actor: this, request, result })
      },
      onEnd: (request, cause) => world.emit({ type: 'end', actor: this, request, cause }),
      onFlee: (decision) => world.emit({ type: 'flee', actor: this, decision }),
      // The trace already marks each direct command.
      onWarning: () => undefined,
    })
  }

  get position(): Vec3 {
    return this.#world.poses.at(this.index)
  }

  get arbiter(): Arbiter<WorldRequest, Route> {
    return this.controller.arbiter
  }

  /** Ask this, and not its arbiter, which misses the ticks in which it coasts. */
  get msSinceLastMovement(): number {
    return this.#world.steering.msSinceLastMovement(this.index)
  }

  /** No request moves it, whatever its auras. */
  get isHeld(): boolean {
    return this.life === 'dead' || this.kind === 'totem' || this.order?.kind === 'stop'
  }

  /** It takes no step, even along a walk that it has. */
  get isPinned(): boolean {
    const { control } = this.controller
    if (control) return control !== 'fear' || this.controller.fear?.cower === true
    return this.#world.casts.size > 0 && this.#world.casts.has(this)
  }

  /** A fear that does not know of doors takes it through them. */
  get passesDoors(): boolean {
    return this.#world.tuning.fear.ignoresDoors && this.controller.control === 'fear'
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
    return this.isSolid && !this.player && !this.isHeld && !this.controller.control
  }

  /** Where its straight walk toward `to` would end: there, at the edge of the navmesh, or before a closed door. */
  groundToward(from: Vec3, to: Vec3): Vec3 {
    const { barriers } = this.#world
    const end = this.navmesh.castAlongGround(from, to).point
    if (!barriers.doorStops(from, end)) return end
    const step = DOOR_STEP_YARDS / groundDistance(from, end)
    let share = 0
    while (share + step < 1 && !barriers.doorStops(from, lerp(from, end, share + step))) share += step
    return this.navmesh.castAlongGround(from, lerp(from, end, share)).point
  }

  /** Ends its requests, as when it dies or is told to stop. A flight goes on. */
  dropEverything(): void {
    this.arbiter.yieldToControl()
    if (!this.controller.control) this.mover.stop()
  }

  /** Whether it can be fought may change with its condition, so those who fight it are stirred too. */
  change(condition: Partial<Condition>): void {
    Object.assign(this, condition)
    const { stirs } = this.#world
    stirs.party(this)
    for (const attacker of this.attackers) stirs.party(attacker)
  }
}

export const fightsInMelee = (role: Role | undefined): boolean => role === 'tank' || role === 'melee'
