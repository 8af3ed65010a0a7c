import type { Arbiter } from '../arbiter/index.ts'
import { MovementController } from '../controller/index.ts'
import type { NavMesh } from '../navmesh/index.ts'
import type { ActorKind, ScenarioActor } from '../scenario/index.ts'
import type { Vec3 } from '../space/index.ts'
import type { ClassName, Role } from '../tuning/index.ts'
import type { WorldRequest } from './events.ts'
import { leashPolicy } from './leash-policy.ts'
import { NavMeshMover, type Route } from './navmesh-mover.ts'
import type { World } from './world.ts'

/** An actor of a scenario, set down on its navmesh. */
export interface Placement {
  readonly entry: ScenarioActor
  readonly navmesh: NavMesh
  /** In the local frame. */
  readonly position: Vec3
}

const DEFAULT_TEAMS: Record<ActorKind, string> = { bot: 'party', npc: 'monsters' }

export class Actor {
  readonly id: string
  /** Its place in the scenario's list. */
  readonly index: number
  readonly kind: ActorKind
  readonly team: string
  readonly className: ClassName | undefined
  readonly role: Role | undefined
  readonly home: Vec3
  readonly navmesh: NavMesh
  readonly mover: NavMeshMover
  readonly controller: MovementController<WorldRequest, Route>
  readonly followers: Actor[] = []
  /** Those whose target it is. The world keeps this and `target` in step. */
  readonly attackers = new Set<Actor>()
  target: Actor | undefined
  leader: Actor | undefined
  /** Where it stands among its leader's followers: 0 in the middle, and one more or less for each place out. */
  slot = 0
  /** A monster that has given up a fight, and ignores everyone until it is home. */
  isReturning = false
  isPresent = true

  constructor(world: World, { entry, navmesh, position }: Placement, index: number) {
    const { tuning } = world
    this.id = entry.id
    this.index = index
    this.kind = entry.kind
    this.team = entry.team ?? DEFAULT_TEAMS[entry.kind]
    this.className = entry.class
    this.role = entry.role ?? (entry.class && tuning.classes[entry.class].roles[0])
    this.home = position
    this.navmesh = navmesh
    this.mover = new NavMeshMover(world, navmesh, position)

    const isLeashed = entry.kind === 'npc' && entry.fearPolicy === 'leash'
    this.controller = new MovementController({
      actorId: entry.id,
      tuning,
      worldUnitsPerYard: 1,
      now: () => world.nowMs,
      mover: this.mover,
      fear: isLeashed ? leashPolicy(world, this) : world.plannerFor(navmesh),
      baseSpeedYardsPerSecond: () => entry.speedYardsPerSecond ?? tuning.actors.speedYardsPerSecond,
      onResult: (result, request) => world.emit({ type: 'request', actor: this, request, result }),
      onEnd: (request, cause) => world.emit({ type: 'end', actor: this, request, cause }),
      onFlee: (decision) => world.emit({ type: 'flee', actor: this, decision }),
    })
  }

  get position(): Vec3 {
    return this.mover.position()
  }

  get arbiter(): Arbiter<WorldRequest, Route> {
    return this.controller.arbiter
  }

  /** Takes one step of `ms`, or turns to its target if it has nowhere to go. */
  move(ms: number): void {
    if (this.mover.status() === 'moving')
      this.mover.advance((this.controller.speedYardsPerSecond * ms) / 1000)
    else if (this.target && !this.controller.control) this.mover.face(this.target.position)
  }
}

export const fightsInMelee = (role: Role | undefined): boolean => role === 'tank' || role === 'melee'
