import { radians, subtract, toLocal, turnedAboutUp, type Frame, type Vec3 } from '../../space/index.ts'
import type { DoorState } from './door-switch.ts'
import type { Door, Markup } from './markup.ts'

/** Feet may lie just under a door's base, so a walker's way is tested at this height. */
export const KNEE_YARDS = 0.6

/** A door's box in the local frame. */
export interface LocalDoor {
  readonly id: string
  readonly startsOpen: boolean
  /** The middle of its base. */
  readonly base: Vec3
  /** About the up axis, counter-clockwise seen from above. */
  readonly turnRadians: number
  /** Its width, height and depth: along X, Y and Z before it is turned. */
  readonly sizeYards: Vec3
}

export function doorsOf({ doors }: Pick<Markup, 'doors'>, frame: Frame): LocalDoor[] {
  return doors.map((door) => ({
    id: door.id,
    startsOpen: door.open,
    base: toLocal(frame, door.position),
    turnRadians: radians(door.turnDegrees),
    sizeYards: [door.widthYards, door.heightYards, door.depthYards],
  }))
}

export const doorsAtStart = (doors: readonly Pick<Door, 'id' | 'open'>[]): DoorState => ({
  closed: new Set(doors.filter(({ open }) => !open).map(({ id }) => id)),
})

/**
 * How far along the way it first meets the door, from 0 to 1; 0 if it starts inside. `radiusYards` widens the door
 * over the ground only.
 */
export function doorHit(door: LocalDoor, from: Vec3, to: Vec3, radiusYards = 0): number | undefined {
  const start = turnedAboutUp(subtract(from, door.base), -door.turnRadians)
  const way = turnedAboutUp(subtract(to, from), -door.turnRadians)
  const [min, max] = doorCorners(door, radiusYards)
  let [enters, leaves] = [0, 1]
  for (const axis of [0, 1, 2] as const) {
    const [low, high] = [min[axis] - start[axis], max[axis] - start[axis]]
    if (way[axis] === 0) {
      if (low > 0 || high < 0) return undefined
    } else {
      enters = Math.max(enters, Math.min(low / way[axis], high / way[axis]))
      leaves = Math.min(leaves, Math.max(low / way[axis], high / way[axis]))
    }
  }
  return enters <= leaves ? enters : undefined
}

/** The lowest and the highest, before it is turned and placed. */
export function doorCorners(
  { sizeYards: [width, height, depth] }: LocalDoor,
  marginYards: number,
): [Vec3, Vec3] {
  const [x, z] = [width / 2 + marginYards, depth / 2 + marginYards]
  return [
    [-x, 0, -z],
    [x, height, z],
  ]
}
