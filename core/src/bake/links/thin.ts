import type { Leap, NavMesh, Reach } from '../../runtime/navigation/index.ts'
import { distance, groundDistance, type Vec3 } from '../../space/index.ts'
import type { Candidate } from './find-leaps.ts'

/**
 * A leap is kept only if it saves more than this against walking round, and against going by one that has been kept.
 * The second counts the way there and back, so the links along a ledge lie at least half of it apart.
 */
const LEAST_SAVING_YARDS = { walking: 10, leaping: 20 }
/** Leaps whose lengths differ by less are equally good. */
const SAME_LENGTH_YARDS = 1
const ON_FLOOR: Reach = { sideYards: 0.2, upDownYards: 1 }

/** The useful few, given `others` that have been kept nearby. */
export function thin(
  candidates: readonly Candidate[],
  others: readonly Leap[],
  navmesh: NavMesh,
): Candidate[] {
  const kept: Candidate[] = []
  const ways = others.flatMap(waysOf)

  function walkYards(from: Vec3, to: Vec3): number {
    const { status, lengthYards } = navmesh.findWalk(from, to, { short: true, reach: ON_FLOOR })
    return status === 'complete' ? lengthYards : Infinity
  }

  function isServed({ from, to }: Way): boolean {
    const yards = distance(from, to)
    const isAsGood = (other: Way): boolean => {
      const spareYards = yards + LEAST_SAVING_YARDS.leaping - distance(other.from, other.to)
      const onwardYards = distance(other.to, to)
      if (distance(from, other.from) + onwardYards > spareYards) return false
      const leftYards = spareYards - walkYards(from, other.from)
      return onwardYards <= leftYards && walkYards(other.to, to) <= leftYards
    }
    return ways.some(isAsGood) || walkYards(from, to) <= yards + LEAST_SAVING_YARDS.walking
  }

  for (const candidate of candidates.toSorted(bestFirst)) {
    if (waysOf(candidate).every(isServed)) continue
    kept.push(candidate)
    ways.push(...waysOf(candidate))
  }
  return kept
}

type Way = Pick<Leap, 'from' | 'to'>

const waysOf = (leap: Leap): Way[] =>
  leap.kind === 'jump' ? [leap, { from: leap.to, to: leap.from }] : [leap]

/** Jumps, since they lead both ways; then the shortest, from the longest edge. */
function bestFirst(a: Candidate, b: Candidate): number {
  const lengthOf = ({ from, to }: Leap): number => Math.floor(groundDistance(from, to) / SAME_LENGTH_YARDS)
  return (
    Number(a.kind === 'drop') - Number(b.kind === 'drop') ||
    lengthOf(a) - lengthOf(b) ||
    b.edgeYards - a.edgeYards
  )
}
