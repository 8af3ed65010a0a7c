import {
  compareNavMeshes,
  type Bake,
  type BakeOptions,
  type BakeStats,
  type NavMeshChange,
} from '@drover/core/internal/bake/tiles'
import {
  arcsOf,
  surfaceOf,
  Tile,
  type Arc,
  type NavMeshData,
  type ServerRules,
} from '@drover/core/internal/runtime/navigation'
import type { ArrivingTile, TileSurface } from './tile-surfaces.ts'

export interface BakeRequest {
  readonly force: boolean
  /** The bake whose tiles the page has. */
  readonly shownId: number | undefined
  readonly baselineId: number | undefined
}

interface SentAgent {
  readonly id: string
  readonly stats: BakeStats
  readonly arcs: readonly Arc[]
  readonly server: ServerRules | undefined
  /** A number stands for that tile of the same agent in the bake on show. */
  readonly tiles: readonly (TileSurface | number)[]
}

/** A bake that ends sooner than this sends no tile twice. */
const BATCH_MS = 300
const PAUSE_EVERY_MS = 100

/** The few bakes that the page may still refer to. */
export class ShownBakes {
  readonly #bakes = new Map<number | undefined, Bake>()

  /** Gives what the page needs to draw `bake`. */
  add(id: number, bake: Bake, { shownId, baselineId }: Omit<BakeRequest, 'force'>): SentAgent[] {
    for (const old of this.#bakes.keys()) if (old !== shownId && old !== baselineId) this.#bakes.delete(old)
    this.#bakes.set(id, bake)
    return bake.agents.map(({ agent, stats, data }) => {
      const known = new Map(this.#dataOf(shownId, agent.id)?.tiles.map((bytes, index) => [bytes, index]))
      return {
        id: agent.id,
        stats,
        arcs: arcsOf(data),
        server: data.server,
        tiles: data.tiles.map((bytes) => known.get(bytes) ?? tileSurfaceOf(bytes)),
      }
    })
  }

  compare(baselineId: number, id: number, agentId: string, cellYards: number): NavMeshChange | undefined {
    const [before, after] = [this.#dataOf(baselineId, agentId), this.#dataOf(id, agentId)]
    return before && after && compareNavMeshes(before, after, cellYards)
  }

  #dataOf(id: number | undefined, agentId: string): NavMeshData | undefined {
    return this.#bakes.get(id)?.agents.find(({ agent }) => agent.id === agentId)?.data
  }
}

export function inBatches(send: (tiles: ArrivingTile[]) => void): BakeOptions['onTile'] {
  const waiting: { agentId: string; bytes: Uint8Array }[] = []
  let sentMs = performance.now()
  return (tile) => {
    waiting.push(tile)
    if (performance.now() - sentMs < BATCH_MS) return
    send(waiting.splice(0).map(({ agentId, bytes }) => ({ agentId, ...tileSurfaceOf(bytes) })))
    sentMs = performance.now()
  }
}

function tileSurfaceOf(bytes: Uint8Array): TileSurface {
  const { x, z } = new Tile(bytes)
  return { x, z, ...surfaceOf([bytes]) }
}

/** Lets the worker take its messages now and then. A timer for every step would take longer than the steps. */
export function nowAndThen(): BakeOptions['pause'] {
  let pausedMs = performance.now()
  return async () => {
    if (performance.now() - pausedMs < PAUSE_EVERY_MS) return
    await new Promise((resolve) => setTimeout(resolve))
    pausedMs = performance.now()
  }
}
