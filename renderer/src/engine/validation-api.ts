// What the engine worker finds out about a navmesh. Points in and out are world coordinates.
import { inspectTile, tileAt } from '@drover/core/internal/bake/tiles'
import { explainSpot, islandsByTriangle, testPath, testSight } from '@drover/core/internal/bake/validation'
import type { Pipeline } from '@drover/core/internal/pipeline'
import { agentNamed, type Project } from '@drover/core/internal/project'
import { toLocal, type Vec3 } from '@drover/core/internal/space'

export const validationApi = (pipeline: () => Pipeline) => ({
  explainSpot: (project: Project, agentId: string, point: Vec3) =>
    pipeline().withLevel(project, {}, (level, { geometry }) =>
      explainSpot(project, geometry, level, agentNamed(project, agentId), point),
    ),

  testPath: (project: Project, agentId: string, from: Vec3, to: Vec3) =>
    pipeline().withNavMeshes(project, {}, (navmeshes, { geometry }) =>
      testPath(navmeshes.get(agentId)!, geometry.frame, from, to),
    ),

  testSight: (project: Project, from: Vec3, to: Vec3, eyeHeightYards: number) =>
    pipeline().withLevel(project, {}, (level) => testSight(level, from, to, eyeHeightYards)),

  islands: (project: Project, agentId: string) =>
    pipeline().withLevel(project, {}, (level, { geometry }) =>
      islandsByTriangle(project, geometry, level, agentNamed(project, agentId)),
    ),

  inspectTile: (project: Project, agentId: string, point: Vec3) =>
    pipeline().withNavMeshes(project, {}, (_, { geometry }) => {
      const tile = tileAt(project.bake, toLocal(geometry.frame, point))
      const inspection = inspectTile(project, agentNamed(project, agentId), geometry, tile)
      return { ...inspection, floors: inspection.floors.filter(({ isBorder }) => !isBorder) }
    }),
})
