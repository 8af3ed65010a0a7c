import type { ScenarioActor } from '../commands/index.ts'
import { MovementController } from '../controller/index.ts'
import type { FearPolicy } from '../fear/index.ts'
import { Actor, type CrowdRequest, type Placement, type Route } from './actor.ts'
import { endCast } from './combat.ts'
import { leashPolicy } from './leash-policy.ts'
import { Pathfinder } from './pathfinder.ts'
import { companionsOf } from './placement.ts'
import { publishFlee, publishRequest } from './publish.ts'
import { NavMeshMover } from './routing.ts'
import type { World } from './world.ts'

/** The default agent's, for which `actors.clearanceYards` is given. */
const USUAL_RADIUS_YARDS = 0.6
const FEWEST_REMEMBERED = 1000

/** What a name means: one actor, or the members of a group. */
interface Named {
  readonly entry: ScenarioActor
  readonly members: Set<Actor>
}

/** Who is in a world and by what name, who leads whom, and how they come and go. */
export class Roster {
  readonly #world: World
  readonly #pathfinders: ReadonlyMap<string, Pathfinder>
  readonly #names = new Map<string, Named>()
  /** The names of those that have left, oldest first. There are never many more than the crowd has held at once. */
  readonly #departed = new Map<string, ScenarioActor>()
  /** Added, and not yet admitted. An entry may name a leader or an owner that is added after it. */
  #newcomers: Actor[] = []
  /** Those whose leader or owner is not there. */
  readonly #unlinked = new Set<Actor>()

  constructor(world: World) {
    this.#world = world
    this.#pathfinders = new Map(
      [...world.navmeshes].map(([agent, navmesh]) => [agent, new Pathfinder(navmesh, world.barriers)]),
    )
  }

  /** Those of that name who have not left. */
  membersOf(name: string | undefined): Actor[] {
    return [...(this.#names.get(name ?? '')?.members ?? [])]
  }

  /** It knows those who have lately left too, since a command may still name them. */
  entryOf(name: string): ScenarioActor | undefined {
    return this.#names.get(name)?.entry ?? this.#departed.get(name)
  }

  get newcomers(): readonly Actor[] {
    return this.#newcomers
  }

  get names(): string[] {
    return [...this.#names.keys()]
  }

  add(placement: Placement, isExternal = false): Actor {
    const world = this.#world
    const { entry, group, agent } = placement
    const classRole = entry.class && world.tuning.classes[entry.class].roles[0]
    const actor = new Actor({
      placement,
      table: world.table,
      pathfinder: this.#pathfinders.get(agent)!,
      role: entry.role ?? classRole ?? (entry.kind === 'summon' ? 'melee' : undefined),
      isExternal,
      controllerOf: (self) => controllerOf(world, self),
    })
    world.actors[actor.index] = actor
    actor.team = teamOf(actor)
    const { radiusYards } = world.level.markup.agents.find(({ id }) => id === agent)!
    world.table.avoidance.size[actor.index] = Math.max(1, radiusYards / USUAL_RADIUS_YARDS)
    this.#names.set(entry.id, { entry: group ?? entry, members: new Set([actor]) })
    if (group && !this.#names.has(group.id)) this.#names.set(group.id, { entry: group, members: new Set() })
    if (group) this.#names.get(group.id)!.members.add(actor)
    this.#newcomers.push(actor)
    return actor
  }

  /** Brings in all who have been added, with their pets and totems. Gives those whose behaviours must start afresh. */
  admitNewcomers(): Set<Actor> {
    const world = this.#world
    if (this.#newcomers.length === 0) return new Set()
    const owned = new Set(
      this.#newcomers.map(({ kind, placement }) => `${kind} ${placement.entry.owner ?? ''}`),
    )
    for (const companion of this.#newcomers.flatMap(({ placement }) => companionsOf(placement, world))) {
      const { id, kind, owner } = companion.entry
      if (!owned.has(`${kind} ${owner!}`) && !this.#names.has(id)) this.add(companion)
    }
    const newcomers = this.#newcomers
    this.#newcomers = []

    const changed = new Set([...newcomers, ...this.#link([...this.#unlinked, ...newcomers])])
    for (const actor of newcomers) {
      // A totem that a class brings waits until its owner places it.
      if (actor.kind !== 'totem' || !actor.placement.isBrought) world.admit(actor)
    }
    return changed
  }

  remove(actor: Actor): void {
    const world = this.#world
    for (const companion of actor.companions) if (companion.placement.isBrought) this.remove(companion)
    world.setTarget(actor, undefined)
    endCast(world, actor, 'interrupted')
    actor.change({ life: 'dead' })
    if (actor.isPresent) world.dismiss(actor)
    actor.controller.purge()
    // Nobody may be left looking at its row, which the next to come will have.
    for (const index of world.present) {
      const other = world.actors[index]!
      if (world.table.routes.target[index] === actor.index && other.route) other.arbiter.update()
    }

    const others = (list: readonly Actor[]): Actor[] => list.filter((other) => other !== actor)
    if (actor.leader) actor.leader.followers = others(actor.leader.followers)
    if (actor.owner) actor.owner.companions = others(actor.owner.companions)
    for (const orphan of [...actor.followers, ...actor.companions]) this.#unlinked.add(orphan)
    this.#unlinked.delete(actor)
    this.#forgetName(actor.id, actor)
    if (actor.placement.group) this.#forgetName(actor.placement.group.id, actor)
    world.actors[actor.index] = undefined
    actor.release()
  }

  /** Joins each to the leader or the owner that it names, if that is there. Gives those whose party has changed. */
  #link(actors: readonly Actor[]): Actor[] {
    const joined = new Map<Actor, Actor[]>()
    const changed: Actor[] = []
    for (const actor of actors) {
      const { leader, owner } = actor.placement.entry
      const name = leader === actor.id ? undefined : (leader ?? owner)
      const [head] = this.#names.get(name ?? '')?.members ?? []
      if (name !== undefined && !head) this.#unlinked.add(actor)
      if (!head) continue
      this.#unlinked.delete(actor)
      if (owner === undefined) {
        if (!joined.get(head)?.push(actor)) joined.set(head, [actor])
        continue
      }
      actor.owner = head
      actor.team = teamOf(actor)
      head.companions = [...head.companions, actor]
      changed.push(actor, head)
    }
    for (const [leader, followers] of joined) {
      leader.followers = [...leader.followers, ...followers]
      leader.followers.forEach((follower, rank) => {
        follower.leader = leader
        follower.rank = rank
        follower.partySize = leader.followers.length
        changed.push(follower)
      })
    }
    return changed
  }

  #forgetName(name: string, actor: Actor): void {
    const { entry, members } = this.#names.get(name)!
    members.delete(actor)
    if (members.size > 0) return
    this.#names.delete(name)
    this.#departed.delete(name)
    this.#departed.set(name, entry)
    const [oldest] = this.#departed.keys()
    if (this.#departed.size > FEWEST_REMEMBERED + 2 * this.#world.table.capacity)
      this.#departed.delete(oldest!)
  }
}

function teamOf({ placement: { entry }, owner }: Actor): string {
  return entry.team ?? (owner ? teamOf(owner) : entry.kind === 'npc' ? 'monsters' : 'party')
}

function controllerOf(world: World, actor: Actor): MovementController<CrowdRequest, Route> {
  const { id, kind, fearPolicy, speedYardsPerSecond: speed } = actor.placement.entry
  const planner: FearPolicy = { decide: (situation) => world.plannerFor(actor.navmesh).decide(situation) }
  return new MovementController({
    actorId: id,
    tuning: world.tuning,
    worldUnitsPerYard: 1,
    now: world.now,
    mover: new NavMeshMover(world, actor),
    fear: kind === 'npc' && fearPolicy === 'leash' ? leashPolicy(world, actor) : planner,
    baseSpeedYardsPerSecond: speed === undefined ? undefined : () => speed,
    isHeld: () => actor.isHeld,
    onResult(result, request) {
      const { dirty, routes } = world.table
      if (result.outcome === 'queued') dirty.controller[actor.index] = 1
      if (result.outcome === 'accepted') routes.heldAtMs[actor.index] = request.hold ? world.nowMs : -Infinity
      publishRequest(world, actor, request, result)
    },
    onEnd: ({ source }, cause) => world.report(actor, { type: 'end', source, cause }),
    onFlee: (decision) => publishFlee(world, actor, decision),
    // The request's event already marks each direct command.
    onWarning: () => undefined,
  })
}
