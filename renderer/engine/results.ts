// What is derived from the documents. None of it is saved or undone.
import type { Run } from '@drover/core/internal/analysis/trace'
import { geometryInputsOf, type Geometry } from '@drover/core/internal/bake/geometry'
import { bakeInputsOf, type BakeEstimate, type BakeStats } from '@drover/core/internal/bake/tiles'
import type { Problem } from '@drover/core/internal/problems'
import type { Project } from '@drover/core/internal/project'
import type { NavMeshSurface } from '@drover/core/internal/runtime/navigation'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import { create } from 'zustand'
import { projectOf, useDocuments } from '../documents/index.ts'
import { useJobs } from './jobs.ts'
import type { ArrivingTile, TileSurface } from './tile-surfaces.ts'

export interface BakedAgent {
  readonly id: string
  readonly stats: BakeStats
  readonly tiles: readonly TileSurface[]
  /** All of `tiles` as one. */
  readonly surface: NavMeshSurface
}

interface Baked {
  /** By which the engine knows this bake. */
  readonly id: number
  /** The bake to compare it with: the one on show before the edit, or the whole drag, that led to it. */
  readonly baselineId: number | undefined
  /** As it was when baked. Runs use this one for as long as the navmesh is out of date. */
  readonly project: Project
  readonly mapRevision: number
  readonly agents: readonly BakedAgent[]
  readonly tookMs: number
}

interface Played {
  readonly scenarioName: string
  readonly tuning: Tuning
  readonly run: Run
}

export interface Results {
  readonly geometry: Geometry | undefined
  /** Counts the changes to the contents of the map files. */
  readonly mapRevision: number
  readonly isAutoBake: boolean
  /** Of the bake that the latest edit called for. */
  readonly estimate: BakeEstimate | undefined
  /** What the bake in progress has finished so far. */
  readonly arriving: readonly ArrivingTile[]
  readonly baked: Baked | undefined
  readonly played: Played | undefined
  /** Why the last step that was tried gave nothing. */
  readonly failure:
    { readonly step: 'map' | 'bake' | 'run'; readonly problems: readonly Problem[] } | undefined
}

export const useResults = create<Results>(() => ({
  geometry: undefined,
  mapRevision: 0,
  isAutoBake: true,
  estimate: undefined,
  arriving: [],
  baked: undefined,
  played: undefined,
  failure: undefined,
}))

/** A bake that would take longer waits to be asked. */
export const LONGEST_AUTO_BAKE_MS = 4000

export const hasLevel = (project: Project | undefined): boolean =>
  project !== undefined && (project.maps.length + project.pieces.length > 0 || project.navmesh !== undefined)

const bakeKeys = new WeakMap<Project, string>()

/** Equal for two projects that bake alike from the same map files. */
export function bakeKeyOf(project: Project): string {
  if (!bakeKeys.has(project))
    bakeKeys.set(project, JSON.stringify([geometryInputsOf(project), bakeInputsOf(project)]))
  return bakeKeys.get(project)!
}

export function needsBake({ geometry, baked, mapRevision }: Results, project: Project | undefined): boolean {
  if (!geometry || !project) return false
  return baked?.mapRevision !== mapRevision || bakeKeyOf(baked.project) !== bakeKeyOf(project)
}

/** The project, if the navmesh on show is its own. */
export function freshProject(): Project | undefined {
  const [results, project] = [useResults.getState(), projectOf(useDocuments.getState())]
  return results.baked && !needsBake(results, project) ? project : undefined
}

/** What a run is made on: the project, or the one last baked while the navmesh is out of date. */
export const projectToRun = (results: Results, project: Project | undefined): Project | undefined =>
  needsBake(results, project) ? results.baked?.project : project

export function useNeedsBake(): boolean {
  const project = useDocuments(projectOf)
  return useResults((results) => needsBake(results, project))
}

/** Whether the navmesh is out of date, and will stay so until the user asks for a bake. */
export function useIsBakeAwaited(): boolean {
  const isOnItsWay = useJobs(({ running }) => Boolean(running.map ?? running.estimate ?? running.bake))
  return useNeedsBake() && !isOnItsWay
}
