import { forAgent, type Agent, type Project } from '../../project/index.ts'
import {
  addLinks,
  cellOf,
  cellsBetween,
  NavMesh,
  Tile,
  USER_IDS,
  WALK_FLAG,
  type NavMeshData,
  type OffMeshLink,
} from '../../runtime/navigation/index.ts'
import { add, groundDistance, lerp, subtract, toLocal, type Frame, type Vec3 } from '../../space/index.ts'

const INSET_YARDS = 0.02
/** Along neither an axis nor a diagonal, as edges often are. */
const NUDGE: Vec3 = [0.007, 0, 0.004]

export type HandLink = Pick<OffMeshLink, 'from' | 'to' | 'radiusYards' | 'twoWay' | 'area'>

/** The agent's links in the local frame: those that Recast can bake into a tile, and those that reach too far for it. */
export function handLinksOf(
  project: Project,
  agent: Agent,
  frame: Frame,
): Record<'near' | 'far', HandLink[]> {
  const { bake, areas } = project
  const tileYards = bake.tileCells * bake.cellSizeYards
  const links = forAgent(project.links, agent.id).map(({ from, to, radiusYards, twoWay, area }) => ({
    from: toLocal(frame, from),
    to: toLocal(frame, to),
    radiusYards,
    twoWay,
    area: areas.findIndex(({ id }) => id === area) + 1,
  }))
  const isNear = ({ from, to }: HandLink): boolean =>
    cellsBetween(cellOf(from, tileYards), cellOf(to, tileYards)) < 2
  return { near: links.filter(isNear), far: links.filter((link) => !isNear(link)) }
}

export async function addFarLinks(data: NavMeshData, links: readonly HandLink[]): Promise<NavMeshData> {
  if (links.length === 0) return data
  const [, , climbYards = 0] = new Tile(data.tiles[0]!).agentSizes
  const navmesh = await NavMesh.create(data)

  function seated(end: Vec3, radiusYards: number): Vec3 {
    const spotAt = (point: Vec3) =>
      navmesh.nearest(point, { sideYards: radiusYards, upDownYards: climbYards })
    const ground = spotAt(end)?.position
    if (!ground) return end
    const yards = groundDistance(end, ground)
    // From the very edge between two polygons, Detour's straight path may first double back to that edge's end.
    if (yards < INSET_YARDS)
      return spotAt(add(end, NUDGE))?.polygon === spotAt(subtract(end, NUDGE))?.polygon
        ? end
        : add(end, NUDGE)
    // Detour attaches an end only within its own tile, so one whose ground lies in the next is moved onto it.
    const inside = lerp(end, ground, 1 + INSET_YARDS / yards)
    return cellsBetween(cellOf(end, data.tileYards), cellOf(inside, data.tileYards)) > 0 ? inside : end
  }

  try {
    return addLinks(
      data,
      links.map((link) => ({
        ...link,
        from: seated(link.from, link.radiusYards),
        to: seated(link.to, link.radiusYards),
        flags: WALK_FLAG,
        userId: USER_IDS.hand,
      })),
    )
  } finally {
    navmesh.dispose()
  }
}
