// Measures the ways that the flood finds, and walks a capsule along each that the agent fits.
import { Character, Collision } from '../../../runtime/collision/index.ts'
import { NavMesh } from '../../../runtime/navigation/index.ts'
import { distance, groundDistance, pathLength, raised, type Vec3 } from '../../../space/index.ts'
import { DEAD_END_YARDS, NEAR_MISS, spacingYardsOf, waysOf, type Way } from './flood.ts'
import { grown, rectRound } from './rect.ts'
import { widthAt } from './room.ts'
import { kneeYardsOf, type Rules, type Site } from './site.ts'
import { navMeshDataOf, trianglesIn } from './stage.ts'

/** Floor that has no navmesh, and room or nearly room for the agent. */
export interface Gap {
  /** On the navmesh's edge. */
  readonly from: Vec3
  /** Undefined for a dead end. */
  readonly to?: Vec3 | undefined
  /** It may go on past the ground that was searched. */
  readonly isCutShort: boolean
  /** Along its middle. */
  readonly trail: readonly Vec3[]
  readonly narrowest: Measure
  readonly lowest: Measure
  readonly highestStepYards: number
  /** If not, it nearly does. One that the agent fits is given only if a capsule can walk it. */
  readonly fits: boolean
}

/** It is never more than `needsOf` gives. */
interface Measure {
  readonly at: Vec3
  readonly yards: number
}

/** A gap matters only if the way round is this much longer. The first is for one that the agent fits. */
export const DETOUR_YARDS = { walked: 12, nearMiss: 20 }
/** Ways between the same two parts that are this near together are one gap. */
export const ABREAST_YARDS = 4
/** What is measured may be off by this much. */
const SLACK_YARDS = 0.015
const WALK = { strideYards: 0.35, reachedYards: 0.5, patienceTicks: 8, sinkYards: 0.03, fallYards: 0.3 }

/** Voxels round every wall outward and every ceiling down, so a bake needs a little more room than the agent does. */
export const needsOf = ({
  baked,
  cellSizeYards,
  cellHeightYards,
}: Pick<Rules, 'baked' | 'cellSizeYards' | 'cellHeightYards'>) => ({
  widthYards: 2 * baked.radiusYards + 3 * cellSizeYards,
  heightYards: baked.heightYards + 2 * cellHeightYards,
})

/** How much longer the navmesh's own way is. */
export function detourYardsOf(navmesh: NavMesh, from: Vec3, to: Vec3, yards: number): number {
  const { status, lengthYards } = navmesh.findPath(from, to)
  return status === 'complete' ? lengthYards - yards : Infinity
}

/** Whether two trails run through the same place. */
export const trailsMeet = (a: readonly Vec3[], b: readonly Vec3[], withinYards = 1): boolean =>
  a.some((point) => b.some((other) => distance(point, other) < withinYards))

export async function gapsOf(site: Site): Promise<Gap[]> {
  const navmesh = await NavMesh.create(navMeshDataOf(site))
  const ways = waysOf(site, site.rect)
    .filter(
      ({ from, to, yards }) => !to || detourYardsOf(navmesh, from.at, to.at, yards) >= DETOUR_YARDS.walked,
    )
    .sort((a, b) => Number(!a.to) - Number(!b.to) || (a.to ? a.yards - b.yards : b.yards - a.yards))
  navmesh.dispose()

  const gaps: Gap[] = []
  const impassable: Gap[] = []
  for (const way of ways) {
    const floors = way.trail()
    const met = gaps.filter(({ trail }) => trailsMeet(trail, floors))
    if (met.some(({ fits }) => fits)) continue
    const gap = measured(site, way, floors)
    if (gap?.fits && !isPlain(site.rules, gap, floors) && !(await capsuleWalks(site, gap.trail)))
      impassable.push(gap)
    else if (gap && (gap.fits || met.length === 0)) gaps.push(gap)
  }
  // Beside a way that has room and still cannot be walked, want of room is not the fault.
  return gaps.filter(
    (gap) => gap.fits || !impassable.some(({ trail }) => trailsMeet(trail, gap.trail, ABREAST_YARDS)),
  )
}

function measured(site: Site, way: Way, floors: readonly Vec3[]): Gap | undefined {
  const { solids, rules } = site
  const { radiusYards, heightYards } = rules.agent
  const needs = needsOf(rules)
  const least = way.to ? NEAR_MISS : { width: 1, height: 1 }
  const [trail, widths, heights] = [[], [], []] as [Vec3[], Measure[], Measure[]]
  for (const floor of floors) {
    const width = widthAt(site, floor, NEAR_MISS.height * heightYards - SLACK_YARDS, needs.widthYards)
    const at = width.middle
    const height = solids.headroom(
      at,
      0.72 * spacingYardsOf(rules),
      kneeYardsOf(rules.agent),
      needs.heightYards,
    )
    if (
      width.yards + SLACK_YARDS < least.width * 2 * radiusYards ||
      height + SLACK_YARDS < least.height * heightYards
    )
      break
    trail.push(at)
    widths.push({ at, yards: width.yards })
    heights.push({ at, yards: height })
  }
  if (way.to ? trail.length < floors.length : pathLength(floors.slice(0, trail.length)) < DEAD_END_YARDS)
    return undefined

  const [narrowest, lowest] = [leastOf(widths), leastOf(heights)]
  const fits = narrowest.yards + SLACK_YARDS >= 2 * radiusYards && lowest.yards + SLACK_YARDS >= heightYards
  return {
    from: way.from.at,
    to: way.to?.at,
    isCutShort: way.isCutShort && trail.length === floors.length,
    trail,
    narrowest,
    lowest,
    highestStepYards: Math.max(...trail.map((at, index) => Math.abs(at[1] - (trail[index - 1] ?? at)[1]))),
    fits,
  }
}

/** Unbroken floor with no step and no low ceiling, on which a body that fits cannot be stopped. */
function isPlain(rules: Rules, { highestStepYards, lowest }: Gap, floors: readonly Vec3[]): boolean {
  const spacingYards = spacingYardsOf(rules)
  // The ends lie off the lattice.
  const isUnbroken = floors
    .slice(2, -1)
    .every((floor, before) => groundDistance(floor, floors[before + 1]!) < 1.5 * spacingYards)
  return isUnbroken && highestStepYards <= spacingYards && lowest.yards >= needsOf(rules).heightYards
}

/** Of those that are as small as any, the one in the middle. */
function leastOf(measures: readonly Measure[]): Measure {
  const yards = Math.min(...measures.map((measure) => measure.yards))
  const least = measures.filter((measure) => measure.yards <= yards + SLACK_YARDS)
  return { at: least[least.length >> 1]!.at, yards }
}

/** Uphill, and without a jump. */
async function capsuleWalks(site: Site, trail: readonly Vec3[]): Promise<boolean> {
  const { agent, body, stepYards } = site.rules
  const points = trail[0]![1] <= trail.at(-1)![1] ? trail : trail.toReversed()
  const collision = await Collision.create(
    trianglesIn(site, grown(rectRound(trail), 2 * body.radiusYards + 1)),
  )
  try {
    const character = Character.of(collision, {
      ...body,
      heightYards: agent.heightYards,
      climbYards: agent.climbYards,
    })
    let state = { feet: raised(points[0]!, WALK.sinkYards), isGrounded: true }
    for (const aim of points) {
      for (let ticks = 0, yards; (yards = groundDistance(state.feet, aim)) > WALK.reachedYards; ticks++) {
        if (ticks > WALK.patienceTicks) return false
        // Rapier's own stepping catches on some edges, so a capsule that is held up lifts its feet itself.
        if (ticks === WALK.patienceTicks / 2)
          state = { ...character.move(state.feet, [0, agent.climbYards, 0]), isGrounded: true }
        const [x, , z] = state.feet
        const share = WALK.strideYards / yards
        const sink = state.isGrounded ? WALK.sinkYards : WALK.fallYards
        state = character.move(state.feet, [(aim[0] - x) * share, -sink, (aim[2] - z) * share])
      }
    }
    return Math.abs(state.feet[1] - points.at(-1)![1]) <= stepYards
  } finally {
    collision.dispose()
  }
}
