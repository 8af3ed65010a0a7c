import { groundDistance, raised, isInside, yardsInward, type Vec3, type Area } from '../../space/index.ts'
import type { DoorState } from './door-switch.ts'
import { doorHit, doorsAtStart, KNEE_YARDS, type LocalDoor } from './doors.ts'
import type { Obstacles } from './fear-adapters.ts'
import type { Level } from './level.ts'

/** How far feet keep from a closed door. */
const DOOR_MARGIN_YARDS = 0.3

/** What comes and goes in the way of bodies and sight: closed doors, and the obstacles that commands raise. */
export class Barriers implements Obstacles, DoorState {
  closed: ReadonlySet<string>
  obstacles: readonly Area[] = []
  readonly #level: Level
  #leaves: readonly LocalDoor[]

  constructor(level: Level) {
    this.#level = level
    this.closed = doorsAtStart(level.markup.doors).closed
    this.#leaves = level.doors.filter(({ id }) => this.closed.has(id))
  }

  get withoutDoors(): Obstacles {
    return this.#level.collision
  }

  get isEmpty(): boolean {
    return this.#leaves.length === 0 && this.obstacles.length === 0
  }

  setDoor(id: string, isOpen: boolean): void {
    this.#leaves = this.#level.doors.filter((door) => (door.id === id ? !isOpen : this.closed.has(door.id)))
    this.closed = new Set(this.#leaves.map((door) => door.id))
  }

  /** Of the map and the closed doors. */
  firstHit(from: Vec3, to: Vec3): number | undefined {
    let first = this.#level.collision.firstHit(from, to)
    for (const door of this.#leaves) {
      const hit = doorHit(door, from, to)
      if (hit && hit < (first ?? Infinity)) first = hit
    }
    return first
  }

  doorStops(from: Vec3, to: Vec3): boolean {
    if (this.#leaves.length === 0) return false
    return this.#leaves.some((door) => stops(door, raised(from, KNEE_YARDS), raised(to, KNEE_YARDS)))
  }

  doorCuts(walk: readonly Vec3[]): boolean {
    if (this.#leaves.length === 0) return false
    return walk.some((point, index) => index > 0 && this.doorStops(walk[index - 1]!, point))
  }

  /** For a straight walk of any length. */
  obstacleCuts(from: Vec3, to: Vec3): boolean {
    return this.obstacles.some((area) => yardsInward(area, from, to) > 0)
  }

  /** For one short step. Whoever an obstacle appeared on may walk out of it. */
  obstacleStops(from: Vec3, to: Vec3): boolean {
    if (this.obstacles.length === 0) return false
    return this.obstacles.some(
      (area) => isInside(area, to) && groundDistance(to, area.centre) < groundDistance(from, area.centre),
    )
  }

  stops(from: Vec3, to: Vec3, passesDoors = false): boolean {
    return (!passesDoors && this.doorStops(from, to)) || this.obstacleStops(from, to)
  }
}

function stops(door: LocalDoor, from: Vec3, to: Vec3): boolean {
  const hit = doorHit(door, from, to, DOOR_MARGIN_YARDS)
  if (hit !== 0) return hit !== undefined
  // Whoever the door closed on may leave on their own side of its middle.
  const [width, height, depth] = door.sizeYards
  const span = Math.max(width, depth) + 2 * DOOR_MARGIN_YARDS
  const middle: LocalDoor = { ...door, sizeYards: width >= depth ? [span, height, 0] : [0, height, span] }
  return (doorHit(middle, from, to) ?? 0) > 0
}
