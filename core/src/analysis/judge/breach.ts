import type { Collision } from '../../runtime/collision/index.ts'
import { doorHit, type LocalDoor } from '../../runtime/navigation/index.ts'
import { lerp, raised, type Vec3 } from '../../space/index.ts'

/** Where a walk passed through something solid. */
export interface Breach {
  readonly position: Vec3
  /** The index of the first point beyond it. */
  readonly step: number
  /** Undefined for the map's own geometry. */
  readonly door: string | undefined
}

/** A stretch that strays less than this from a straight line is tested with one ray. */
const STRAIGHT_YARDS = 0.15

/** The first place where a walk, a point for each tick, takes the walker's chest through the map or one of `doors`. */
export function firstBreach(
  walk: readonly Vec3[],
  solids: { readonly collision: Collision; readonly doors: readonly LocalDoor[] },
  chestYards: number,
  [first, last] = [0, walk.length - 1],
): Breach | undefined {
  const bend = bendBetween(walk, first, last)
  if (bend !== undefined) {
    return (
      firstBreach(walk, solids, chestYards, [first, bend]) ??
      firstBreach(walk, solids, chestYards, [bend, last])
    )
  }
  const [from, to] = [raised(walk[first]!, chestYards), raised(walk[last]!, chestYards)]
  let share = solids.collision.firstSolidHit(from, to) ?? Infinity
  let door: string | undefined
  for (const each of solids.doors) {
    // Whoever starts inside a door has not gone through it.
    const hit = doorHit(each, from, to)
    if (hit && hit < share) [share, door] = [hit, each.id]
  }
  if (share > 1) return undefined
  const position = lerp(walk[first]!, walk[last]!, share)
  return { position, step: Math.ceil(first + share * (last - first)), door }
}

/** The point farthest from the line between two others, unless all are near it. */
function bendBetween(walk: readonly Vec3[], first: number, last: number): number | undefined {
  const [from, to] = [walk[first]!, walk[last]!]
  const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]]
  const lengthSquare = x * x + y * y + z * z || 1
  let bend: number | undefined
  let farthestSquare = STRAIGHT_YARDS * STRAIGHT_YARDS
  for (let index = first + 1; index < last; index++) {
    const point = walk[index]!
    const dx = point[0] - from[0]
    const dy = point[1] - from[1]
    const dz = point[2] - from[2]
    const along = dx * x + dy * y + dz * z
    const asideSquare = dx * dx + dy * dy + dz * dz - (along * along) / lengthSquare
    if (asideSquare > farthestSquare) [bend, farthestSquare] = [index, asideSquare]
  }
  return bend
}
