// The volumes that cut ground out of an opened navmesh.
import { forAgent, type Project } from '../../project/index.ts'
import type { Triangles } from '../../runtime/collision/index.ts'
import { prismHolds, prismOf, type Prism } from '../../runtime/navigation/index.ts'
import { boundsOf, raised, type Frame, type Vec3 } from '../../space/index.ts'

export interface Block extends Prism {
  readonly id: string
  /** A walkable volume gives back what an earlier one blocked. */
  readonly isWalkable: boolean
}

/** A navmesh only approximates the ground that a volume was drawn on, so a volume reaches this far under its corners. */
const SLACK_YARDS = 1

/** In the project's order, from the first that is not walkable. */
export function blocksOf({ agents, areas, areaVolumes }: Project, frame: Frame): Block[] {
  const volumes = forAgent(areaVolumes, agents[0]!.id).map((volume) => {
    const { outline, bounds } = prismOf(volume, frame)
    const isWalkable = areas.find(({ id }) => id === volume.area)!.walkable
    return {
      id: volume.id,
      isWalkable,
      outline,
      bounds: { ...bounds, min: raised(bounds.min, -SLACK_YARDS) },
    }
  })
  const first = volumes.findIndex(({ isWalkable }) => !isWalkable)
  return first < 0 ? [] : volumes.slice(first)
}

/** The id of the volume that blocks a point of the local frame. */
export function blockingVolumeAt(project: Project, frame: Frame, point: Vec3): string | undefined {
  const last = blocksOf(project, frame).findLast((block) => prismHolds(block, point, 0))
  return last && !last.isWalkable ? last.id : undefined
}

/**
 * The heights between which the ground runs inside an outline of the local frame, hills and hollows included.
 * A floor that does not join it there, such as a bridge, is left out.
 */
export function heightsWithin(
  { vertices, indices }: Triangles,
  outline: readonly Vec3[],
): [low: number, high: number] {
  const { min, max } = boundsOf(outline.flat())
  const column = { outline, bounds: { min: raised(min, -Infinity), max: raised(max, Infinity) } }
  const spans: [number, number][] = []
  for (let first = 0; first < indices.length; first += 3) {
    const [a, b, c] = [3 * indices[first]!, 3 * indices[first + 1]!, 3 * indices[first + 2]!]
    const x = (vertices[a]! + vertices[b]! + vertices[c]!) / 3
    const z = (vertices[a + 2]! + vertices[b + 2]! + vertices[c + 2]!) / 3
    if (x < min[0] || x > max[0] || z < min[2] || z > max[2] || !prismHolds(column, [x, 0, z], 0)) continue
    const heights = [vertices[a + 1]!, vertices[b + 1]!, vertices[c + 1]!]
    spans.push([Math.min(...heights), Math.max(...heights)])
  }
  let [low, high] = [min[1], max[1]]
  for (const [bottom, top] of spans.toSorted((one, two) => one[0] - two[0]))
    if (bottom <= high + SLACK_YARDS) high = Math.max(high, top)
  for (const [bottom, top] of spans.toSorted((one, two) => two[1] - one[1]))
    if (top >= low - SLACK_YARDS) low = Math.min(low, bottom)
  return [low, high]
}
