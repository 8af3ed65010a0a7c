import { freeId } from '../../../editing/index.ts'
import type { Draw } from '../../../random/index.ts'
import { TICK_MS, type ActorEntry, type Command } from '../../../runtime/commands/index.ts'
import { doorHit, zoneHolds, type Level, type NavMesh } from '../../../runtime/navigation/index.ts'
import { CLASS_NAMES, type ClassName, type Role, type Tuning } from '../../../runtime/tuning/index.ts'
import { alongHeading, raised, toLocal, toShownWorld, type Vec3 } from '../../../space/index.ts'
import { isKeptOut } from '../ground/ground.ts'
import type { Draft } from './draft.ts'

export interface Setting {
  readonly level: Level
  readonly tuning: Tuning
  readonly draw: Draw
  readonly agent: string
  /** Where the action is, in the local frame. */
  readonly centre: Vec3
}

const TRIES = 8
/** A spot is near only if the walk to it is no more than this many times the straight way, and a little. */
const DETOUR = { factor: 2.5, yards: 6 }
const CLEAR_OF_DOOR_YARDS = 1

/** A scenario being written, and the dice that write it. Its methods take and give positions in the local frame. */
export class Stage {
  readonly draft: Draft
  readonly level: Level
  readonly tuning: Tuning
  readonly navmesh: NavMesh
  readonly centre: Vec3
  readonly draw: Draw
  readonly #agent: string | undefined

  constructor(draft: Draft, { level, tuning, draw, agent, centre }: Setting) {
    this.draft = draft
    this.level = level
    this.tuning = tuning
    // What is behind a door may be asked for, since the door may open.
    this.navmesh = level.navmeshes.get(agent)!.open
    this.centre = centre
    this.draw = draw
    this.#agent = agent === level.markup.agents[0]!.id ? undefined : agent
  }

  chance(share: number): boolean {
    return this.draw(0, 1) < share
  }

  /** Both ends included. */
  whole(min: number, max: number): number {
    return Math.floor(this.draw(min, max + 1))
  }

  /** In whole ticks. */
  ms(minMs: number, maxMs: number): number {
    return Math.round(this.draw(minMs, maxMs) / TICK_MS) * TICK_MS
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.whole(0, items.length - 1)]!
  }

  /** Ground that can be walked to, on the same side of every zone's edge. At worst, `from` itself. */
  near(from: Vec3, minYards: number, maxYards: number, heading?: number): Vec3 {
    for (let tries = 0; tries < TRIES; tries++) {
      // Where there is little room, it settles for less.
      const yards = this.draw(minYards, maxYards) * (tries < TRIES / 2 ? 1 : 1 - tries / TRIES)
      const way = heading === undefined ? this.draw(0, 2 * Math.PI) : heading + this.draw(-0.3, 0.3) * tries
      const reach = { sideYards: 1 + yards / 4, upDownYards: 2 + yards / 2 }
      const spot = this.navmesh.nearest(alongHeading(from, way, yards), reach)?.position
      if (spot && this.#isFair(from, spot, DETOUR.factor * yards + DETOUR.yards)) return spot
    }
    return from
  }

  world(position: Vec3): [number, number, number] {
    return [...toShownWorld(this.level.frame, position)]
  }

  startOf({ position }: ActorEntry): Vec3 {
    const wanted = toLocal(this.level.frame, position)
    return this.navmesh.nearest(wanted)?.position ?? wanted
  }

  add(name: string, position: Vec3, entry: Omit<ActorEntry, 'id' | 'position'>): ActorEntry {
    const id = freeId(name, new Set(this.draft.actors.map((actor) => actor.id)))
    const actor = { id, ...entry, position: this.world(position), ...(this.#agent && { agent: this.#agent }) }
    this.draft.actors.push(actor)
    return actor
  }

  /** What would come after the end is left out. */
  at(atMs: number, command: Command): void {
    if (atMs < this.draft.durationMs - TICK_MS) this.draft.events.push({ atMs, ...command })
  }

  /** A class and one of its roles. If none suits, any. */
  casting(suits: (name: ClassName, role: Role) => boolean = () => true): { class: ClassName; role: Role } {
    const all = CLASS_NAMES.flatMap((name) =>
      this.tuning.classes[name].roles.map((role) => ({ class: name, role })),
    )
    const suited = all.filter((each) => suits(each.class, each.role))
    return this.pick(suited.length > 0 ? suited : all)
  }

  addMonster(position: Vec3, suits?: (name: ClassName, role: Role) => boolean): ActorEntry {
    const { class: name } = this.casting(suits)
    const manner = this.chance(0.3) ? ({ fearPolicy: 'planner' } as const) : {}
    return this.add('monster', position, { kind: 'npc', class: name, ...manner })
  }

  /** One that is there already, if there is one. */
  monster(): ActorEntry {
    const monsters = this.draft.actors.filter((each) => each.kind === 'npc' && each.class && !each.count)
    return monsters.length > 0 ? this.pick(monsters) : this.addMonster(this.near(this.centre, 0, 4))
  }

  #isFair(from: Vec3, to: Vec3, mostYards: number): boolean {
    const { level, navmesh } = this
    const knee = raised(to, 0.5)
    const { status, lengthYards } = navmesh.findPath(from, to)
    return (
      status === 'complete' &&
      lengthYards <= mostYards &&
      !isKeptOut(level, to) &&
      level.zones.every((zone) => zone.kind !== 'keep-in' || zoneHolds(zone, from) === zoneHolds(zone, to)) &&
      level.doors.every((door) => doorHit(door, knee, knee, CLEAR_OF_DOOR_YARDS) === undefined)
    )
  }
}
