import { groundDistance, raised, isInside, type Vec3, type Area } from '../../space/index.ts'
import { doorHit, type LocalDoor } from './doors.ts'
import type { Obstacles } from './fear-adapters.ts'
import type { Level } from './level.ts'

const KNEE_YARDS = 0.6
/** How far feet keep from a closed door. */
const DOOR_MARGIN_YARDS = 0.3

/** What stands in the way that the navmesh does not know: closed doors, and the obstacles that commands raise. */
export class Barriers implements Obstacles {
  obstacles: readonly Area[] = []
  readonly #level: Level
  #closed: readonly LocalDoor[]

  constructor(level: Level) {
    this.#level = level
    this.#closed = level.doors.filter(({ startsOpen }) => !startsOpen)
  }

  get withoutDoors(): Obstacles {
    return this.#level.collision
  }

  get isEmpty(): boolean {
    return this.#closed.length === 0 && this.obstacles.length === 0
  }

  setDoor(id: string, isOpen: boolean): void {
    const isClosed = (door: LocalDoor): boolean => (door.id === id ? !isOpen : this.#closed.includes(door))
    this.#closed = this.#level.doors.filter(isClosed)
  }

  /** Of the map and the closed doors. */
  firstHit(from: Vec3, to: Vec3): number | undefined {
    let first = this.#level.collision.firstHit(from, to)
    for (const door of this.#closed) {
      const hit = doorHit(door, from, to)
      if (hit && hit < (first ?? Infinity)) first = hit
    }
    return first
  }

  doorStops(from: Vec3, to: Vec3): boolean {
    if (this.#closed.length === 0) return false
    return this.#closed.some((door) => stops(door, raised(from, KNEE_YARDS), raised(to, KNEE_YARDS)))
  }

  doorCuts(walk: readonly Vec3[]): boolean {
    if (this.#closed.length === 0) return false
    return walk.some((point, index) => index > 0 && this.doorStops(walk[index - 1]!, point))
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
