import { STEEPEST_DEGREES } from '../../../runtime/collision/index.ts'
import { groundDistance, lerp, type Vec3 } from '../../../space/index.ts'
import { slopeDegreesOf } from '../../geometry/index.ts'
import { widthAt } from './room.ts'
import { kneeYardsOf, type Site } from './site.ts'
import { SKIN_YARDS } from './solids.ts'

/** What stops a body. */
export interface Obstacle {
  readonly kind: 'ceiling' | 'gap' | 'slope' | 'step' | 'wall' | 'drop' | 'floating'
  /** Its height or width in yards, or its slope in degrees. */
  readonly size?: number
  /** A point of its surface. */
  readonly at?: Vec3 | undefined
}

const STEP_YARDS = 0.1
const WALL_DEGREES = 80

/** Feels its way from a body's feet toward its next waypoint. */
export function obstacleAt(site: Site, feet: Vec3, ahead: Vec3): Obstacle {
  const { solids, rules } = site
  const { heightYards, radiusYards } = rules.body
  const kneeYards = kneeYardsOf(rules.body)
  const touched = solids.contact(
    feet[0],
    feet[2],
    feet[1] + kneeYards,
    feet[1] + heightYards,
    2 * radiusYards,
  )
  let y = feet[1]
  for (let yards = 0; yards <= 3 * radiusYards + 1; yards += STEP_YARDS) {
    const [x, , z] = lerp(feet, ahead, yards / (groundDistance(feet, ahead) || 1))
    const top = solids.highest(x, z, y - kneeYards, y + heightYards)
    const contact = solids.contact(x, z, y + kneeYards, y + heightYards, STEP_YARDS)
    if (contact) return inTheWay(site, [x, y, z], contact.at)
    if (top === undefined) continue
    const [floor, degrees] = [solids.heightOn(top, x, z), slopeDegreesOf(solids.triangle(top))]
    const steepness = Math.min(degrees, 180 - degrees)
    if (steepness > STEEPEST_DEGREES && steepness < WALL_DEGREES && floor > y)
      return { kind: 'slope', size: steepness, at: [x, floor, z] }
    y = floor
    const width = widthAt(site, [x, y, z], heightYards - SKIN_YARDS, 2 * radiusYards + STEP_YARDS)
    if (width.yards < 2 * radiusYards + STEP_YARDS) return { kind: 'gap', size: width.yards, at: touched?.at }
  }
  const rise = y - feet[1]
  return rise > kneeYards / 2
    ? { kind: 'step', size: rise, at: touched?.at }
    : { kind: 'wall', at: touched?.at }
}

function inTheWay({ solids, rules }: Site, floor: Vec3, at: Vec3): Obstacle {
  const { heightYards } = rules.body
  const [x, y, z] = floor
  const kneeYards = kneeYardsOf(rules.body)
  const headroom = solids.headroom(floor, STEP_YARDS, kneeYards, heightYards)
  if (headroom > kneeYards + STEP_YARDS) return { kind: 'ceiling', size: headroom, at }
  const beyond = lerp([x, y, z], at, 1 + STEP_YARDS / (groundDistance(floor, at) || 1))
  const top = solids.floorAt(beyond[0], beyond[2], y + kneeYards, y + heightYards)
  return !(top - y < 0.9 * heightYards) ? { kind: 'wall', at } : { kind: 'step', size: top - y, at }
}
