// Measures the room that a body has at a point of the map's floor.
import { alongHeading, lerp, type Vec3 } from '../../../space/index.ts'
import { strideYardsOf } from './flood.ts'
import { COMPASS, kneeYardsOf, type Site } from './site.ts'

export interface Width {
  readonly yards: number
  /** Halfway between the two sides. */
  readonly middle: Vec3
}

const STEP_YARDS = 0.15
const FINEST_YARDS = 0.005
const DIRECTIONS = Array.from({ length: 12 }, (_, turn) => alongHeading([0, 0, 0], (turn * Math.PI) / 12, 1))

/** The shortest way across, from a wall or a drop to another, up to `mostYards`. Walls count up to `headYards`. */
export function widthAt(site: Site, floor: Vec3, headYards: number, mostYards: number): Width {
  let least: Width = { yards: mostYards, middle: floor }
  for (const [x, , z] of DIRECTIONS) {
    const ahead = roomToward(site, floor, x, z, headYards, least.yards)
    const behind = roomToward(site, floor, -x, -z, headYards, least.yards - ahead)
    if (ahead + behind >= least.yards - FINEST_YARDS) continue
    const middle = lerp(floor, [floor[0] + x, floor[1], floor[2] + z], (ahead - behind) / 2)
    least = { yards: ahead + behind, middle }
  }
  return least
}

function roomToward(
  site: Site,
  from: Vec3,
  x: number,
  z: number,
  headYards: number,
  mostYards: number,
): number {
  const { solids, rules } = site
  const kneeYards = kneeYardsOf(rules.agent)
  let [y, footing] = [from[1], 0]
  for (; footing < mostYards; footing += STEP_YARDS) {
    const [atX, atZ] = [from[0] + x * (footing + STEP_YARDS), from[2] + z * (footing + STEP_YARDS)]
    const wall = solids.contact(atX, atZ, y + kneeYards, y + headYards, 0.51 * STEP_YARDS)
    if (wall) return Math.min(mostYards, (wall.at[0] - from[0]) * x + (wall.at[2] - from[2]) * z)
    const face = faceAt(site, atX, y, atZ)
    if (face === undefined && !isCrack(site, atX, y, atZ)) break
    if (face !== undefined && solids.upwards[face]! >= site.minUpward) y = solids.heightOn(face, atX, atZ)
  }
  for (let more = STEP_YARDS / 2; more > FINEST_YARDS / 2 && footing < mostYards; more /= 2)
    if (faceAt(site, from[0] + x * (footing + more), y, from[2] + z * (footing + more)) !== undefined)
      footing += more
  return Math.min(mostYards, footing)
}

function faceAt({ solids, rules }: Site, x: number, y: number, z: number): number | undefined {
  const kneeYards = kneeYardsOf(rules.agent)
  return solids.highest(x, z, y - kneeYards - STEP_YARDS, y + kneeYards)
}

/** Whether there is floor on two opposite sides, near enough for a foot to span. */
function isCrack(site: Site, x: number, y: number, z: number): boolean {
  const mostSteps = Math.ceil(strideYardsOf(site.rules) / STEP_YARDS)
  const stepsTo = ([wayX, , wayZ]: Vec3): number => {
    let steps = 1
    while (
      steps < mostSteps &&
      faceAt(site, x + wayX * steps * STEP_YARDS, y, z + wayZ * steps * STEP_YARDS) === undefined
    )
      steps++
    return steps
  }
  return COMPASS.slice(0, 4).some((way, point) => stepsTo(way) + stepsTo(COMPASS[point + 4]!) <= mostSteps)
}
