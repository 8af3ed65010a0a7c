// Detour's A*, node for node. The WebAssembly build takes no cost function, and AzerothCore has one of its own.
import { atan2, degrees, distance, groundDistance, type Vec3 } from '../../../space/index.ts'
import type { Spot } from '../detour.ts'
import { firstNodeOf, type Portals } from './portals.ts'
import { costOf, SERVERS, type ServerRules } from './rules.ts'

interface Corridor {
  /** From the start to the goal, or else to the polygon that came nearest. */
  readonly polygons: readonly number[]
  readonly isOutOfNodes: boolean
}

interface Node {
  readonly polygon: number
  /** The middle of the portal by which it was first seen. */
  readonly position: Vec3
  before: Node | undefined
  cost: number
  total: number
  isOpen: boolean
}

const HEURISTIC_SCALE = 0.999

export const slopeDegrees = (riseYards: number, runYards: number): number =>
  degrees(atan2(Math.abs(riseYards), runYards))

export function searchCorridor(
  portals: Portals,
  rules: ServerRules,
  [start, goal]: readonly [Spot, Spot],
  mostNodes: number,
): Corridor {
  const { heedsSlope } = SERVERS[rules.name]
  const effort = (from: Vec3, to: Vec3): number =>
    distance(from, to) * (heedsSlope ? 1 + slopeDegrees(to[1] - from[1], groundDistance(from, to)) / 100 : 1)
  const estimateFrom = (position: Vec3): number => distance(position, goal.position) * HEURISTIC_SCALE

  const first = nodeAt(start.polygon, start.position)
  const nodes = new Map([[firstNodeOf(start.polygon), first]])
  // The best is last.
  const open = [first]
  let [nearest, nearestEstimate, isOutOfNodes] = [first, estimateFrom(start.position), false]
  first.cost = 0
  first.total = nearestEstimate

  for (let node = open.pop(); node; node = open.pop()) {
    if (node.polygon === goal.polygon) return { polygons: trailOf(node), isOutOfNodes }
    node.isOpen = false
    const factor = costOf(rules, portals.terrainOf(node.polygon))
    for (const { to, middle, node: key } of portals.outOf(node.polygon)) {
      if (to === node.before?.polygon) continue
      let next = nodes.get(key)
      if (!next && nodes.size >= mostNodes) {
        isOutOfNodes = true
        continue
      }
      if (!next) nodes.set(key, (next = nodeAt(to, middle)))

      const isGoal = to === goal.polygon
      const lastStep = isGoal
        ? effort(next.position, goal.position) * costOf(rules, portals.terrainOf(to))
        : 0
      const cost = node.cost + effort(node.position, next.position) * factor + lastStep
      const estimate = isGoal ? 0 : estimateFrom(next.position)
      const total = cost + estimate
      if (total >= next.total) continue

      if (next.isOpen) open.splice(open.lastIndexOf(next), 1)
      next.before = node
      next.cost = cost
      next.total = total
      next.isOpen = true
      open.splice(open.findLastIndex((other) => other.total > total) + 1, 0, next)
      if (estimate < nearestEstimate) [nearest, nearestEstimate] = [next, estimate]
    }
  }
  return { polygons: trailOf(nearest), isOutOfNodes }
}

const nodeAt = (polygon: number, position: Vec3): Node => ({
  polygon,
  position,
  before: undefined,
  cost: Infinity,
  total: Infinity,
  isOpen: false,
})

function trailOf(last: Node): number[] {
  const polygons: number[] = []
  for (let node: Node | undefined = last; node; node = node.before) polygons.push(node.polygon)
  return polygons.reverse()
}
