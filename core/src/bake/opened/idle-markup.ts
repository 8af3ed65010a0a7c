// The markup that does less to an opened navmesh than it seems to, and so must not be taken for a fix.
import { coordinates } from '../../problems/index.ts'
import { forAgent, type Project } from '../../project/index.ts'
import { middleOf, prismHolds, Tile, type NavMeshData } from '../../runtime/navigation/index.ts'
import type { JsonPath } from '../../settings/index.ts'
import { boundsOf, toShownWorld, type Bounds, type Frame, type Vec3 } from '../../space/index.ts'
import { blocksOf, type Block } from './blocks.ts'

interface IdleMarkup {
  readonly code: 'not-in-navmesh'
  readonly path: JsonPath
  readonly message: string
  readonly remedy: string
}

interface Patch {
  readonly isEnabled: boolean
  readonly middle: Vec3
  readonly bounds: Bounds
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

  const volumes = blocksOf(project, frame)
  const blocks = volumes.filter(({ isWalkable }) => !isWalkable)
  for (const block of blocks) {
    const name = `The area volume "${block.id}"`
    const patches = patchesUnder(block, data)
    const holes = patches.filter(({ isEnabled }) => !isEnabled)
    const isLeftOver = ({ isEnabled, middle, bounds }: Patch): boolean =>
      isEnabled &&
      !volumes.some((volume) => volume.isWalkable && isUnder(volume, middle)) &&
      holes.some((hole) => hole.bounds.min[1] <= bounds.max[1] && bounds.min[1] <= hole.bounds.max[1])
    const leftOver = patches.find(isLeftOver)
    if (holes.length === 0)
      note(
        pathOf(block.id),
        `${name} blocks nothing: it holds none of the opened navmesh.`,
        'Check its corners, their heights, and its heightYards.',
      )
    else if (leftOver)
      note(
        pathOf(block.id),
        `${name} does not block all the ground in its outline: at ${coordinates(toShownWorld(frame, leftOver.middle))} that runs on above or below it.`,
        'Lower its corners, or raise its heightYards.',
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
  if (agents[0]!.dropYards > 0 || agents[0]!.jumpYards > 0)
    note(
      ['agents', 0],
      'No drop or jump is placed on an opened navmesh: only a bake places them.',
      'Add the links by hand.',
    )
  return idle
}

/** The polygons whose middles lie in the outline, at any height. */
function patchesUnder(block: Block, { tiles }: NavMeshData): Patch[] {
  const { min, max } = block.bounds
  return tiles.flatMap((bytes) => {
    const tile = new Tile(bytes)
    const [left, , back, right, , front] = tile.bounds
    if (left! > max[0] || right! < min[0] || back! > max[2] || front! < min[2]) return []
    return Array.from({ length: tile.groundPolygonCount }, (_, polygon) => {
      const corners = tile.corners(polygon)
      return {
        isEnabled: tile.isEnabled(polygon),
        middle: middleOf({ corners }),
        bounds: boundsOf(corners.flat()),
      }
    }).filter(({ middle }) => isUnder(block, middle))
  })
}

const isUnder = (block: Block, [x, , z]: Vec3): boolean => prismHolds(block, [x, block.bounds.min[1], z], 0)
