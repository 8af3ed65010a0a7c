// A server turns a corridor into points by stepping 4 yd at a time toward the next corner. A step overshoots a corner
// and slides along the walls, so a winding path takes more points than its length suggests.
import { groundDistance, lerp, type Vec3 } from '../../../space/index.ts'
import type { Detour, Spot } from '../detour.ts'
import { slopeDegrees } from './search.ts'

export const MOST_POINTS = 74
export const STEP_YARDS = 4

/** A corner this near has been reached. */
const SLOP = { sideYards: 0.3, upDownYards: 1 }
/** Every point but the first is kept this far above the navmesh. */
const LIFT_YARDS = 0.5
/** The usual collision height of a player, which sets how high a step the slope check allows. */
const BODY_YARDS = 2.03128

/** A point that the server has stepped to. */
interface Step {
  readonly position: Vec3
  /** The polygons from the start to here. */
  readonly trail: readonly number[]
}

interface Halt extends Step {
  readonly limit: 'points' | 'slope'
}

/** Where the server stops short of the corridor's end, if it does. `isSwum` exempts a polygon from the slope check. */
export function haltAlong(
  detour: Detour,
  corridor: readonly number[],
  [start, end]: readonly [Spot, Spot],
  slopeCheck?: { isSwum(polygon: number): boolean },
): Halt | undefined {
  const steps: Step[] = [{ position: start.position, trail: [start.polygon] }]
  let ahead = corridor
  let liftedYards = start.position[1]

  while (steps.length < MOST_POINTS) {
    const { position: from, trail } = steps.at(-1)!
    detour.follow(ahead)
    const corners = detour.findStraightPath(from, end.position, 'corners')
    const next = corners.findIndex(
      ({ position, startsLink }) => startsLink || groundDistance(position, from) >= SLOP.sideYards,
    )
    if (next < 0) return undefined
    const corner = corners[next]!
    const isLast = next === corners.length - 1
    const yards = groundDistance(from, corner.position)
    const stopsThere = (isLast || corner.startsLink) && yards < STEP_YARDS
    const aim = stopsThere ? corner.position : lerp(from, corner.position, STEP_YARDS / yards)
    const { position, visited } = detour.slide({ position: from, polygon: ahead[0]! }, aim)
    ahead = rejoined(ahead, visited)

    const riseYards = Math.abs(position[1] + LIFT_YARDS - liftedYards)
    const leftYards = groundDistance(position, corner.position)
    const isChecked =
      slopeCheck && !(slopeCheck.isSwum(ahead[0]!) && slopeCheck.isSwum(corner.polygon || end.polygon))
    // The server gives up the point before the steep step as well.
    if (isChecked && !isClimbable(riseYards, leftYards))
      return { ...(steps.at(-2) ?? steps[0]!), limit: 'slope' }

    liftedYards = position[1] + LIFT_YARDS
    steps.push({ position, trail: extended(trail, visited) })
    if (leftYards >= SLOP.sideYards || riseYards >= SLOP.upDownYards) continue
    if (isLast) break
    if (corner.startsLink) {
      const beyond = ahead.indexOf(corner.polygon) + 1
      const landing = corners[next + 1]!.position
      steps.push({ position: landing, trail: extended(steps.at(-1)!.trail, ahead.slice(0, beyond + 1)) })
      ahead = ahead.slice(beyond)
      liftedYards = landing[1] + LIFT_YARDS
    }
  }
  // A path that fills the list is refused, so the one before the last is as far as any path gets.
  return steps.length < MOST_POINTS ? undefined : { ...steps[MOST_POINTS - 2]!, limit: 'points' }
}

/** AzerothCore takes the step's angle over the way that is left to the corner, and not over the step itself. */
const isClimbable = (riseYards: number, leftYards: number): boolean =>
  riseYards <= BODY_YARDS * (1 - slopeDegrees(riseYards, leftYards) / 100)

/** The corridor from where a slide has ended: back along the slide to where it left the corridor, and on. */
function rejoined(ahead: readonly number[], visited: readonly number[]): number[] {
  const meeting = ahead.findLastIndex((polygon) => visited.includes(polygon))
  return [...visited.slice(visited.indexOf(ahead[meeting]!) + 1).reverse(), ...ahead.slice(meeting)]
}

/** Without any loop that the further polygons close. */
function extended(trail: readonly number[], further: readonly number[]): number[] {
  const polygons = [...trail]
  for (const polygon of further) {
    const known = polygons.lastIndexOf(polygon)
    if (known < 0) polygons.push(polygon)
    else polygons.length = known + 1
  }
  return polygons
}
