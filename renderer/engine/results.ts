// What is derived from the documents. None of it is saved or undone.
import { bakeInputsOf, type BakeStats } from '@drover/core/internal/bake'
import type { Geometry } from '@drover/core/internal/geometry'
import type { NavMeshSurface } from '@drover/core/internal/navmesh'
import type { Problem } from '@drover/core/internal/problems'
import type { Project } from '@drover/core/internal/project'
import type { Run } from '@drover/core/internal/trace'
import type { Tuning } from '@drover/core/internal/tuning'
import { create } from 'zustand'
import { projectOf, useDocuments } from '../documents/index.ts'

export interface Baked {
  /** As it was when baked. Runs use this one, so a change of settings never rebakes by itself. */
  readonly project: Project
  readonly agents: readonly { readonly stats: BakeStats; readonly surface: NavMeshSurface }[]
  readonly tookMs: number
}

export interface Played {
  readonly scenarioName: string
  readonly tuning: Tuning
  readonly run: Run
}

export interface Results {
  readonly geometry: Geometry | undefined
  readonly baked: Baked | undefined
  readonly played: Played | undefined
  /** Why the last step that was tried gave nothing. */
  readonly failure:
    { readonly step: 'map' | 'bake' | 'run'; readonly problems: readonly Problem[] } | undefined
}

export const useResults = create<Results>(() => ({
  geometry: undefined,
  baked: undefined,
  played: undefined,
  failure: undefined,
}))

export const hasLevel = (project: Project | undefined): boolean =>
  project !== undefined && project.maps.length + project.pieces.length > 0

export function needsBake({ geometry, baked }: Results, project: Project | undefined): boolean {
  if (!geometry || !project) return false
  return !baked || JSON.stringify(bakeInputsOf(baked.project)) !== JSON.stringify(bakeInputsOf(project))
}

export function useNeedsBake(): boolean {
  const project = useDocuments(projectOf)
  return useResults((results) => needsBake(results, project))
}
