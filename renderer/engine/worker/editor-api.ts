// What the engine worker does for the import dialog and the editor.
import { previewMap, type Pipeline } from '@drover/core/internal/pipeline'
import type { Project } from '@drover/core/internal/project'
import type { Ray } from '../../viewport/orbit.ts'
import { pickSurface } from '../../viewport/pick-surface.ts'

export const editorApi = (pipeline: () => Pipeline) => ({
  previewMap,

  pick: async (project: Project, ray: Ray, cutYards: number) =>
    pickSurface(await pipeline().geometry(project), ray, cutYards)?.point,
})
