// A navmesh crosses from the engine tile by tile, so that a rebake sends only the tiles that it changed.
import type { NavMeshSurface } from '@drover/core/internal/runtime/navigation'

export interface TileSurface extends NavMeshSurface {
  readonly x: number
  readonly z: number
}

export interface ArrivingTile extends TileSurface {
  readonly agentId: string
}

export function joinSurfaces(tiles: readonly NavMeshSurface[]): NavMeshSurface {
  function joined<List extends Float32Array | Uint8Array | Uint32Array>(
    Kind: new (length: number) => List,
    partOf: (tile: NavMeshSurface, index: number) => List,
  ): List {
    const parts = tiles.map(partOf)
    const all = new Kind(parts.reduce((sum, part) => sum + part.length, 0))
    let end = 0
    for (const part of parts) {
      all.set(part, end)
      end += part.length
    }
    return all
  }
  return {
    triangles: joined<Float32Array>(Float32Array, (tile) => tile.triangles),
    areas: joined<Uint8Array>(Uint8Array, (tile) => tile.areas),
    tiles: joined<Uint32Array>(Uint32Array, (tile, index) => tile.tiles.map(() => index)),
    borders: joined<Float32Array>(Float32Array, (tile) => tile.borders),
    joins: joined<Float32Array>(Float32Array, (tile) => tile.joins),
  }
}
