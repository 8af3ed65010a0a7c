import type { Agent, Project } from '../../project/index.ts'
import {
  footprintOf,
  groundPolygons,
  kindOf,
  linksOf,
  referenceBits,
  Tile,
  type NavMeshData,
} from '../../runtime/navigation/index.ts'
import type { Geometry } from '../geometry/index.ts'
import type { LinkInputs } from '../links/index.ts'
import { WorkerPool } from '../../workers/index.ts'
import { bakeOnPool, type Bakers, type TileWorker } from './bakers.ts'
import { emptyBakeError } from './empty-bake.ts'
import { estimateBake, type BakeEstimate } from './estimate.ts'
import { finishingInputsOf, finishNavMesh } from './finish.ts'
import { jobOf, planBake, type BakePlan } from './plan.ts'
import { recipeOf } from './recipe.ts'
import { TileCache, type CacheStore } from './tile-cache.ts'
import { tileError } from './tile-error.ts'
import type { TileResult } from './tile-job.ts'
import { tileYardsOf } from './tile-size.ts'

export interface BakeOptions {
  /** Bake every tile, whatever the cache holds. */
  readonly force?: boolean
  readonly signal?: AbortSignal
  /** Counts the tiles that have to be baked, over all agents. */
  readonly onProgress?: (progress: { done: number; total: number }) => void
  /** Awaited between the steps that run on the caller's thread, which lets a worker take its messages, a cancel among them. */
  readonly pause?: () => void | Promise<void>
  /** Each newly baked tile that has any ground, as it is finished. */
  readonly onTile?: (tile: { agentId: string; bytes: Uint8Array }) => void
}

export interface BakeStats {
  readonly tiles: number
  readonly polygons: number
  /** Seen from above. */
  readonly walkableSquareYards: number
  /** The links that the bake placed. */
  readonly drops: number
  readonly jumps: number
  /** Of the tiles that the map touches, walkable or not: how many were baked, and how many the cache had. */
  readonly bakedTiles: number
  readonly cachedTiles: number
}

export interface AgentBake {
  readonly agent: Agent
  readonly data: NavMeshData
  readonly stats: BakeStats
  /** For a server's navmesh, the name of the file of each of `data.tiles`. */
  readonly tileFiles?: readonly string[]
  /** For an opened navmesh, the tiles that markup has changed, by index, as their files are to hold them. */
  readonly changedTiles?: ReadonlyMap<number, Uint8Array>
}

export interface Bake {
  readonly geometry: Geometry
  /** In the project's order. */
  readonly agents: readonly AgentBake[]
}

/** The parts of a project that shape its navmeshes, beside its geometry. */
export function bakeInputsOf(project: Project): unknown {
  const { agents, bake, areas, areaVolumes, overrides, links, server } = project
  return { agents, bake, areas, areaVolumes, overrides, links, server, finishing: finishingInputsOf(project) }
}

/** Turns geometry into a navmesh for each agent, baking only the tiles whose inputs have changed. */
export class Baker {
  readonly #pool: WorkerPool<TileWorker>
  readonly #cache: TileCache
  #lastPlans: readonly BakePlan[] = []

  constructor(bakers: Bakers, store?: CacheStore) {
    this.#pool = new WorkerPool(bakers)
    this.#cache = new TileCache(store)
  }

  startWorkers(): void {
    this.#pool.start()
  }

  async estimate(
    project: Project,
    geometry: Geometry,
    { force }: Pick<BakeOptions, 'force'> = {},
  ): Promise<BakeEstimate> {
    await this.#cache.ready()
    return estimateBake(
      project,
      geometry,
      this.#plan(project, geometry),
      (key) => !force && this.#cache.has(key),
      this.#pool.size,
    )
  }

  /** In the order of the project's agents. */
  async bake(project: Project, geometry: Geometry, options: BakeOptions = {}): Promise<AgentBake[]> {
    const { force = false, signal, onProgress, onTile } = options
    const plans = this.#plan(project, geometry)
    await this.#cache.ready()
    const stale = plans.map((plan) => plan.tiles.filter(({ key }) => force || !this.#cache.has(key)))
    const total = stale.reduce((sum, tiles) => sum + tiles.length, 0)
    let done = 0
    onProgress?.({ done, total })

    const inUse = new Set(plans.flatMap((plan) => plan.tiles.map(({ key }) => key)))
    const cached: LinkInputs['cached'] = async (key, make) => {
      if (force || !this.#cache.has(key)) {
        await options.pause?.()
        signal?.throwIfAborted()
        this.#cache.set(key, await make())
      }
      inUse.add(key)
      return this.#cache.get(key)!
    }

    const bakes: AgentBake[] = []
    for (const [index, plan] of plans.entries()) {
      const [agent, tiles] = [project.agents[index]!, stale[index]!]
      const accept = (slot: number, result: TileResult): void => {
        if (result.outcome !== 'baked') throw tileError(geometry, result)
        this.#cache.set(tiles[slot]!.key, result.bytes)
        if (result.bytes.length > 0) onTile?.({ agentId: agent.id, bytes: result.bytes })
        onProgress?.({ done: ++done, total })
      }
      await bakeOnPool(
        this.#pool,
        tiles.map((tile) => () => jobOf(plan, tile)),
        accept,
        signal,
      )

      const bytesOf = (key: string): Uint8Array => this.#cache.get(key)!
      const baked = this.#assemble(project, agent, geometry, plan)
      const data = await finishNavMesh(baked, { project, agent, plan, bytesOf, cached })
      bakes.push({
        agent,
        data,
        stats: {
          ...measureNavMesh(data),
          bakedTiles: tiles.length,
          cachedTiles: plan.tiles.length - tiles.length,
        },
      })
    }
    this.#cache.trim(inUse)
    return bakes
  }

  /** Apart from `bake`, so that a rebake need not wait for the disk. */
  saveCache(): Promise<void> {
    return this.#cache.save()
  }

  dispose(): void {
    this.#pool.dispose()
  }

  #plan(project: Project, geometry: Geometry): readonly BakePlan[] {
    return (this.#lastPlans = project.agents.map((agent) =>
      planBake(geometry, recipeOf(project, agent, geometry.frame), this.#lastPlans),
    ))
  }

  #assemble(project: Project, agent: Agent, geometry: Geometry, plan: BakePlan): NavMeshData {
    const tiles = plan.tiles.map(({ key }) => this.#cache.get(key)!).filter((tile) => tile.length > 0)
    if (tiles.length === 0) throw emptyBakeError(project, agent, geometry, plan)
    const data = {
      tiles,
      tileYards: tileYardsOf(project.bake),
      areaCosts: [1, ...project.areas.map(({ cost }) => cost)],
    }
    referenceBits(data)
    return data
  }
}

type Measures = Omit<BakeStats, 'bakedTiles' | 'cachedTiles'>

/** A tile's bytes never change, so each is measured once however many rebakes it lives through. */
const measured = new WeakMap<Uint8Array, Measures>()

export function measureNavMesh({ tiles }: Pick<NavMeshData, 'tiles'>): Measures {
  const stats = { tiles: 0, polygons: 0, walkableSquareYards: 0, drops: 0, jumps: 0 }
  for (const bytes of tiles) {
    if (!measured.has(bytes)) measured.set(bytes, measureTile(bytes))
    for (const key of Object.keys(stats) as (keyof Measures)[]) stats[key] += measured.get(bytes)![key]
  }
  return stats
}

function measureTile(bytes: Uint8Array): Measures {
  const tile = new Tile(bytes)
  const areas = groundPolygons(tile).map((polygon) => footprintOf(tile.corners(polygon)))
  const kinds = linksOf({ tiles: [bytes] }).map(kindOf)
  return {
    tiles: 1,
    polygons: areas.length,
    walkableSquareYards: areas.reduce((sum, area) => sum + area, 0),
    drops: kinds.filter((kind) => kind === 'drop').length,
    jumps: kinds.filter((kind) => kind === 'jump').length,
  }
}
