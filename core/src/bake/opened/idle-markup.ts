// The markup that does less to an opened navmesh than it seems to, and so must not be taken for a fix.
import { forAgent, type Project } from '../../project/index.ts'
import { middleOf, prismHolds, Tile, type NavMeshData } from '../../runtime/navigation/index.ts'
import type { JsonPath } from '../../settings/index.ts'
import type { Frame, Vec3 } from '../../space/index.ts'
import { blocksOf, type Block } from './blocks.ts'

interface IdleMarkup {
  readonly code: 'not-in-navmesh'
  readonly path: JsonPath
  readonly message: string
  readonly remedy: string
}

/** `data` is the opened navmesh with the markup in it. */
export function idleMarkupOf(project: Project, data: NavMeshData, frame: Frame): IdleMarkup[] {
  const { areas, areaVolumes, overrides, agents } = project
  const idle: IdleMarkup[] = []
  const note = (path: JsonPath, message: string, remedy: string): void =>
    void idle.push({ code: 'not-in-navmesh', path, message, remedy })
  const pathOf = (id: string): JsonPath => [
    'areaVolumes',
    areaVolumes.findIndex((volume) => volume.id === id),
  ]

  const blocks = blocksOf(project, frame).filter(({ isWalkable }) => !isWalkable)
  const holes = blocks.length > 0 ? data.tiles.flatMap(holesIn) : []
  for (const block of blocks) {
    const name = `The area volume "${block.id}"`
    if (!holes.some((hole) => isUnder(block, hole)))
      note(
        pathOf(block.id),
        `${name} blocks nothing: it holds none of the opened navmesh.`,
        'Check its corners, their heights, and its heightYards.',
      )
    else if (block.outline.some(([, y]) => y > block.bounds.max[1]))
      note(
        pathOf(block.id),
        `${name} does not block all of its outline: a corner is higher than its top.`,
        'Raise its heightYards.',
      )
  }
  for (const { id, area } of forAgent(areaVolumes, agents[0]!.id)) {
    if (!areas.some((each) => each.id === area && each.walkable)) continue
    if (blocks.length > 0 && areas.some((each) => each.id === area && each.cost === 1)) continue
    note(
      pathOf(id),
      `The area volume "${id}" does not change an opened navmesh, whose tiles hold no costs.`,
      'To keep paths out of it, make its area not walkable.',
    )
  }
  if (forAgent(overrides, agents[0]!.id).length > 0)
    note(
      ['overrides'],
      "The project's overrides do not change an opened navmesh.",
      'Export mmaps-config, bake on the server, and open the result.',
    )
  return idle
}

/** The middle of each polygon that is disabled. */
function holesIn(bytes: Uint8Array): Vec3[] {
  const tile = new Tile(bytes)
  return Array.from({ length: tile.groundPolygonCount }, (_, polygon) => polygon)
    .filter((polygon) => !tile.isEnabled(polygon))
    .map((polygon) => middleOf({ corners: tile.corners(polygon) }))
}

/** At any height, since a sloping polygon may be blocked though its middle is above the volume. */
const isUnder = (block: Block, [x, , z]: Vec3): boolean => prismHolds(block, [x, block.bounds.min[1], z], 0)
