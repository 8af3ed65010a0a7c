import { blockingVolumeAt } from '../../opened/index.ts'
import type { Fix } from '../finding.ts'
import { closedGroundAt, describeFooting } from '../server-answers.ts'
import type { Survey } from '../survey.ts'
import type { Vec3 } from '../../../space/index.ts'

interface Answer<Stage> {
  readonly stage: Stage
  readonly message: string
  readonly fix?: Fix
}

/** Adds what an opened navmesh can tell without its voxels: the project's own blocks, and a server's rules. */
export function onOpenedNavMesh<Stage extends string>(
  { project, navmesh, geometry: { frame } }: Survey,
  spot: Vec3,
  plain: Answer<Stage>,
): Answer<Stage | 'area' | 'server-filter'> {
  const isOnNavMesh = plain.stage !== 'not-explained'
  const volume = isOnNavMesh ? undefined : blockingVolumeAt(project, frame, spot)
  const closed = isOnNavMesh ? undefined : closedGroundAt(navmesh, spot)
  const answer = volume
    ? { stage: 'area' as const, message: `Not walkable: the area volume "${volume}" blocks it.` }
    : closed
      ? { stage: 'server-filter' as const, message: `Not walkable: ${closed.cause}.`, fix: closed.fix }
      : plain
  const footing = navmesh.server && describeFooting(navmesh.server, frame, spot, isOnNavMesh)
  return footing ? { ...answer, message: `${answer.message} ${footing}` } : answer
}
