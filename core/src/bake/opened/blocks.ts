// The volumes that cut ground out of an opened navmesh.
import { forAgent, type Project } from '../../project/index.ts'
import { prismHolds, prismOf, type Prism } from '../../runtime/navigation/index.ts'
import { raised, type Frame, type Vec3 } from '../../space/index.ts'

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
