import { distance, raised, toWorld, isInsideAny, type Vec3, type Area } from '../../space/index.ts'
import { EventStream, type CrowdEvent, type Incident } from '../events/index.ts'
import { localPlanner, type FearPolicy } from '../fear/index.ts'
import {
  createFearAdapters,
  withDoors,
  zoneHolds,
  Barriers,
  type Level,
  type NavMesh,
} from '../navigation/index.ts'
import type { Tuning } from '../tuning/index.ts'
import type { Actor } from './actor.ts'
import { ActorTable } from './columns/index.ts'
import { ProximityGrid } from './proximity-grid.ts'

const SIGHT_CELL_YARDS = 24

/** The state of one crowd, in the local frame: its actors, hazards and barriers, and what can be asked of them. */
export class World {
  readonly level: Level
  readonly seed: number
  readonly events = new EventStream()
  readonly barriers: Barriers
  /** By agent id, with the doors as they now are. */
  readonly navmeshes: Level['navmeshes']
  readonly table = new ActorTable()
  /** By their index. */
  readonly actors: (Actor | undefined)[] = []
  /** The indices of those that are present, in the order that they came. */
  readonly present: number[] = []
  readonly casters = new Set<Actor>()
  /** The dead that have not been removed. */
  readonly corpses = new Set<Actor>()
  /** Those that others keep clear of, by where they stood before their latest step. */
  readonly solids = new ProximityGrid(this.table, this.table.bodies)
  /** Those that are live. */
  hazards: readonly Area[] = []
  /** Paths have yet to be bent round the latest. */
  hasNewHazard = false
  /** Those that an obstacle kept from their goals have yet to go on. */
  hasLostObstacle = false
  nowMs = 0
  #tuning: Tuning
  readonly #byId = new Map<string, Actor>()
  readonly #planners = new Map<NavMesh, FearPolicy>()
  readonly #sightGrid = new ProximityGrid(this.table, this.table.poses)
  #isSightGridStale = true

  readonly now = (): number => this.nowMs

  constructor(level: Level, tuning: Tuning, seed: number) {
    this.level = level
    this.#tuning = tuning
    this.seed = seed
    this.barriers = new Barriers(level)
    this.navmeshes = withDoors(level.navmeshes, this.barriers)
  }

  get tuning(): Tuning {
    return this.#tuning
  }

  setTuning(tuning: Tuning): void {
    this.#tuning = tuning
    this.#planners.clear()
    for (const actor of this.actors.filter((each) => each !== undefined)) {
      actor.controller.setTuning(tuning)
      actor.change({
        posts: actor.posts.filter(({ source }) => source === undefined || source in tuning.priorities),
      })
    }
  }

  /** Of those that are present. */
  find(id: string | undefined): Actor | undefined {
    return id === undefined ? undefined : this.#byId.get(id)
  }

  admit(actor: Actor): void {
    const { id, index } = actor
    actor.isPresent = true
    actor.markPartyDirty()
    this.present.push(index)
    this.#byId.set(id, actor)
    this.table.along.movedAtMs[index] = this.nowMs
    this.noteMovement()
    this.events.emit(this.spawnOf(actor))
  }

  spawnOf(actor: Actor): CrowdEvent {
    const { id, kind, team, className, ownRole: role, placement } = actor
    const [position, { agent }] = [this.toWorld(actor.position), placement]
    return {
      type: 'spawn',
      atMs: this.nowMs,
      actor: id,
      position,
      kind,
      team,
      class: className,
      role,
      agent,
    }
  }

  dismiss(actor: Actor): void {
    actor.isPresent = false
    this.present.splice(this.present.indexOf(actor.index), 1)
    this.#byId.delete(actor.id)
    this.corpses.delete(actor)
    this.noteMovement()
    this.report(actor, { type: 'remove' })
  }

  /** Call this when any actor has come, gone or moved. */
  noteMovement(): void {
    this.#isSightGridStale = true
  }

  report({ id }: Actor, incident: Incident): void {
    if (this.events.wants(incident.type))
      this.events.emit(Object.assign({ type: incident.type, atMs: this.nowMs, actor: id }, incident))
  }

  toWorld(point: Vec3): Vec3 {
    return toWorld(this.level.frame, point)
  }

  msSinceLastMovement({ index, isMoving }: Actor): number {
    return isMoving ? 0 : this.nowMs - this.table.along.movedAtMs[index]!
  }

  /** Whether someone standing at one point sees someone standing at the other. */
  hasSight(from: Vec3, to: Vec3): boolean {
    const { eyeHeightYards } = this.#tuning.fear
    return this.barriers.firstHit(raised(from, eyeHeightYards), raised(to, eyeHeightYards)) === undefined
  }

  /** Whether a closed door or an obstacle stops this step. A fear that does not know of doors passes them. */
  isBarred({ controller }: Actor, from: Vec3, to: Vec3): boolean {
    return this.barriers.stops(from, to, this.#tuning.fear.ignoresDoors && controller.control === 'fear')
  }

  /** Whether going to `point` would take the actor into a keep-out zone, or out of a keep-in zone. */
  isOutOfBounds(actor: Actor, point: Vec3): boolean {
    const { zones } = this.level
    if (zones.length === 0 || !this.#tuning.actors.heedsZones) return false
    return zones.some((zone) => {
      const isInBounds = (feet: Vec3): boolean => zoneHolds(zone, feet) === (zone.kind === 'keep-in')
      return isInBounds(actor.position) && !isInBounds(point)
    })
  }

  /** Whether the actor may stand at `point` at all. */
  isAllowed(actor: Actor, point: Vec3): boolean {
    return !isInsideAny(this.barriers.obstacles, point) && !this.isOutOfBounds(actor, point)
  }

  isSafe(actor: Actor, point: Vec3): boolean {
    return !isInsideAny(this.hazards, point) && this.isAllowed(actor, point)
  }

  /** The living, the nearest first, in sight or not. */
  enemiesNear(actor: Actor, radiusYards: number): Actor[] {
    if (this.#isSightGridStale) this.#sightGrid.rebuild(this.present, SIGHT_CELL_YARDS)
    this.#isSightGridStale = false
    const { position } = actor
    const yardsTo = (other: Actor): number => distance(other.position, position)
    return this.#sightGrid
      .within(position, radiusYards, actor.index)
      .map((index) => this.actors[index]!)
      .filter(({ team, life }) => team !== actor.team && life === 'alive')
      .sort((a, b) => yardsTo(a) - yardsTo(b) || a.index - b.index)
  }

  plannerFor(navmesh: NavMesh): FearPolicy {
    let planner = this.#planners.get(navmesh)
    if (!planner) {
      const adapters = createFearAdapters(navmesh, this.barriers)
      const { seed, level } = this
      planner = localPlanner({ fear: this.#tuning.fear, seed, adapters, gameAxes: level.frame.axes })
      this.#planners.set(navmesh, planner)
    }
    return planner
  }

  setTarget(actor: Actor, target: Actor | undefined): void {
    if (actor.target === target) return
    if (actor.target?.isPresent)
      actor.target.attackers = actor.target.attackers.filter((other) => other !== actor)
    actor.target = target
    actor.markPartyDirty()
    if (target) {
      target.attackers = [...target.attackers, actor]
      target.markDirty()
    }
    this.report(actor, { type: 'target', target: target?.id })
  }

  advanceClock(ms: number): void {
    this.nowMs += ms
    const isLive = ({ untilMs }: Area): boolean => untilMs > this.nowMs
    this.hazards = this.hazards.filter(isLive)
    this.hasLostObstacle ||= !this.barriers.obstacles.every(isLive)
    this.barriers.obstacles = this.barriers.obstacles.filter(isLive)
  }
}
