// The second step: an estimate of the bake and, if that is short, the bake.
import { geometryInputsOf } from '@drover/core/internal/bake/geometry'
import { bakeInputsOf, type BakeEstimate, type BakeStats } from '@drover/core/internal/bake/tiles'
import type { Project } from '@drover/core/internal/project'
import type { Arc, NavMeshSurface, ServerRules } from '@drover/core/internal/runtime/navigation'
import { proxy } from 'comlink'
import { joinSurfaces, type ArrivingTile, type TileSurface } from '../../engine/tile-surfaces.ts'
import { Derived, WAITING, type Plan } from '../derived.ts'
import type { Gesture } from '../documents/document-store.ts'
import { documents, editedProject } from '../documents/index.ts'
import { engine, engineFor } from '../engine.ts'
import type { Job } from '../jobs.ts'
import { store } from '../store.ts'
import { view } from '../view.ts'
import { lineage, mapFiles, mapped, opening } from './geometry.ts'

export interface BakedAgent {
  readonly id: string
  readonly stats: BakeStats
  /** Of the drops and jumps that the bake placed. */
  readonly arcs: readonly Arc[]
  /** Set for a server's tiles. */
  readonly server: ServerRules | undefined
  readonly tiles: readonly TileSurface[]
  /** All of `tiles` as one. */
  readonly surface: NavMeshSurface
}

export interface Baked {
  /** By which the engine knows this bake. */
  readonly id: number
  /** The bake to compare it with: the one on show before the edit, or the whole drag, that led to it. */
  readonly baselineId: number | undefined
  /** As it was when baked. Runs use this one for as long as the navmesh is out of date. */
  readonly project: Project
  readonly agents: readonly BakedAgent[]
  readonly tookMs: number
}

/** A bake that would take longer waits to be asked. */
const LONGEST_AUTO_BAKE_MS = 4000

/** `arriving` is what the bake in progress has finished so far. */
export const baking = store({ isAutoBake: true, arriving: [] as readonly ArrivingTile[] })

const bakeKeys = new WeakMap<Project, string>()

/** Equal for two projects that bake alike from the same map files. */
export function bakeKeyOf(project: Project): string {
  if (!bakeKeys.has(project))
    bakeKeys.set(project, JSON.stringify([geometryInputsOf(project), bakeInputsOf(project)]))
  return bakeKeys.get(project)!
}

function planOf<Value>(work: (project: Project, job: Job) => Promise<Value>): Plan<Value> | undefined {
  const project = editedProject()
  return (
    project && mapped.value && { key: [bakeKeyOf(project), mapFiles()], work: (job) => work(project, job) }
  )
}

const isShort = (): boolean => (estimated.value?.timeMs ?? 0) <= LONGEST_AUTO_BAKE_MS

/** Started when it is current, it bakes every tile afresh. */
export const navmesh: Derived<Baked> = new Derived({
  job: 'bake',
  label: 'Baking',
  plan: () => planOf(bake),
  startsUnasked: () => estimated.current !== undefined && (opening.bake || (baking.isAutoBake && isShort())),
  // Stopping a bake stops its workers, which costs more than a short one has left to do.
  stopsWhenOvertaken: () => !isShort(),
  outlastsFailure: true,
  belongsTo: lineage,
  onDone: () => baking.set({ arriving: [] }),
})

/** Of the bake that the latest edit calls for. */
export const estimated: Derived<BakeEstimate> = new Derived({
  job: 'estimate',
  label: 'Planning the bake',
  plan: () =>
    mapped.current && !navmesh.current
      ? planOf((project) => engine().call((api) => api.estimate(project)))
      : WAITING,
  startsUnasked: () => !navmesh.isRunning,
  belongsTo: lineage,
})

export const bakeProject = (): Promise<unknown> => navmesh.start()

export function setAutoBake(isAutoBake: boolean): void {
  baking.set({ isAutoBake })
  navmesh.forgetFailure()
}

export const needsBake = (): boolean => mapped.value !== undefined && !navmesh.current

/** Whether a navmesh is on its way. */
export const isBuilding = (): boolean => mapped.isRunning || estimated.isRunning || navmesh.isRunning

/** Whether the navmesh is out of date, and will stay so until the user asks for a bake. */
export const isBakeAwaited = (): boolean => needsBake() && !isBuilding()

/** The project, if the navmesh on show is its own. */
export const freshProject = (): Project | undefined => navmesh.current && editedProject()

/** What a run is made on: the project, or the one last baked while the navmesh is out of date. */
export const projectToRun = (): Project | undefined => freshProject() ?? navmesh.value?.project

/** The navmesh that is drawn and tested. */
export function viewedAgent(): BakedAgent | undefined {
  const agents = navmesh.value?.agents
  return agents?.find(({ id }) => id === view.agentId) ?? agents?.[0]
}

/** The drag, if any, that led to the bake on show. */
let shownGesture: Gesture | undefined

async function bake(project: Project, job: Job): Promise<Baked> {
  const [shown, { gesture }, startMs] = [navmesh.value, documents, performance.now()]
  const baselineId = gesture && gesture === shownGesture ? shown?.baselineId : shown?.id
  const request = { force: navmesh.current !== undefined, shownId: shown?.id, baselineId }
  function showTiles(tiles: ArrivingTile[]): void {
    if (navmesh.job?.id === job.id) baking.set({ arriving: [...baking.arriving, ...tiles] })
  }

  opening.set({ bake: false })
  baking.set({ arriving: [] })
  const sent = await engineFor(job).call((api) => api.bake(job.id, project, request, proxy(showTiles)))
  const agents = sent.map((agent) => {
    const kept = shown?.agents.find((other) => other.id === agent.id)?.tiles
    const tiles = agent.tiles.map((tile) => (typeof tile === 'number' ? kept![tile]! : tile))
    return { ...agent, tiles, surface: joinSurfaces(tiles) }
  })
  shownGesture = gesture
  return { id: job.id, baselineId, project, agents, tookMs: performance.now() - startMs }
}
