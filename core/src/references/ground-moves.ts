// How the ground moves through world coordinates when the world, or a map's scale or axes, is changed.
import { placementOf, type Placement } from '../bake/geometry/index.ts'
import type { Project } from '../project/index.ts'
import {
  cross,
  determinant,
  dot,
  fromDetour,
  scale,
  subtract,
  toDetour,
  transformPoint,
  type Vec3,
  type World,
} from '../space/index.ts'

/** From where a spot of the ground was to where it is, both in world coordinates. */
export type Move = (position: Vec3) => Vec3

const ORIGIN: Vec3 = [0, 0, 0]
const UNPLACED = { up: 'y', mirror: false, position: ORIGIN, turnDegrees: 0 } as const

/** For the level as a whole, which only a change of the world moves. */
export function levelMove(before: Project, { world }: Project): Move {
  // What is in world units keeps its coordinates, so the level keeps with it. Otherwise it keeps its size in yards.
  const keepsUnits =
    before.navmesh !== undefined ||
    before.maps.some((map) => !map.heightmap && map.unitsPerYard === undefined)
  const lead = before.navmesh ? undefined : before.maps[0]
  const placement: Placement = {
    ...UNPLACED,
    up: lead && !lead.heightmap ? lead.up : 'y',
    unitsPerYard: keepsUnits ? undefined : 1,
  }
  return placementMove([placement, before.world], [placement, world])
}

export function placementMove(
  [placementBefore, worldBefore]: readonly [Placement, World],
  [placement, world]: readonly [Placement, World],
  fileFactor = 1,
): Move {
  const [was, is] = [placementOf(placementBefore, worldBefore), placementOf(placement, world)]
  const [x, y, z, origin] = [0, 4, 8, 12].map((at): Vec3 => [was[at]!, was[at + 1]!, was[at + 2]!]) as [
    Vec3,
    Vec3,
    Vec3,
    Vec3,
  ]
  const inverse = [cross(y, z), cross(z, x), cross(x, y)].map((row) =>
    scale(row, fileFactor / determinant(was)),
  )
  return (position) => {
    const arm = subtract(toDetour(worldBefore.axes, position), origin)
    const inFile: Vec3 = [dot(inverse[0]!, arm), dot(inverse[1]!, arm), dot(inverse[2]!, arm)]
    return fromDetour(world.axes, transformPoint(is, inFile))
  }
}

/** What a move makes of a length and its direction, both in yards with Y up. */
export function movedArm(move: Move, before: World, after: World, arm: Vec3): Vec3 {
  const tip = fromDetour(before.axes, scale(arm, before.worldUnitsPerYard))
  return scale(toDetour(after.axes, subtract(move(tip), move(ORIGIN))), 1 / after.worldUnitsPerYard)
}
