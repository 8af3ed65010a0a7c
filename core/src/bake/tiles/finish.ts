// What is done to baked tiles without voxels, so that changing it rebakes none.
import type { Agent, Project } from '../../project/index.ts'
import { cutDoors, doorsOf, referenceBits, type NavMeshData } from '../../runtime/navigation/index.ts'
import { addFarLinks, handLinksOf, placeLinks, placesLinks, type LinkInputs } from '../links/index.ts'
import { jobOf, type BakePlan } from './plan.ts'
import { pruneIslands } from './prune.ts'
import { bakedAgent } from './recipe.ts'

interface Finishing extends Pick<LinkInputs, 'project' | 'cached'> {
  readonly agent: Agent
  readonly plan: BakePlan
  readonly bytesOf: (key: string) => Uint8Array
}

/** All that it reads of a project, beside the agents, links and bake settings. Whether a door is open is not in it. */
export function finishingInputsOf({ agents, bake, doors, spawns, zones }: Project): unknown {
  return {
    doors: doors.map((door) => ({ ...door, open: undefined })),
    spawns: bake.pruneIslands ? spawns : [],
    zones: agents.some(placesLinks) ? zones : [],
  }
}

/** Adds far links, drops and jumps, prunes islands, and gives doors their polygons. */
export async function finishNavMesh(baked: NavMeshData, finishing: Finishing): Promise<NavMeshData> {
  const { project, agent, plan, bytesOf, cached } = finishing
  const { frame } = plan.bins.geometry
  const tiles: LinkInputs['tiles'] = () =>
    plan.tiles.map((tile) => ({
      ...plan.bins.grid.tileAt(tile.bin.cell),
      key: tile.key,
      bytes: bytesOf(tile.key),
      corners: () => jobOf(plan, tile).corners,
    }))

  let data = await addFarLinks(baked, handLinksOf(project, agent, frame).far)
  data = await placeLinks(data, { project, agent: bakedAgent(project.bake, agent), frame, tiles, cached })
  if (project.bake.pruneIslands) data = await pruneIslands(data, project, agent, frame)
  data = cutDoors(data, doorsOf(project, frame))
  referenceBits(data)
  return data
}
