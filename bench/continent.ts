// A server's continent: one tile of 533 yd, with hills, a mesa and lakes of water and magma, laid side by side.
import { MeshBuilder } from '@drover/core/internal/map'
import { Tile } from '@drover/core/internal/runtime/navigation'
import { levelOf, serverFiles } from '@drover/core/internal/testing'

export const TILE_YARDS = 1600 / 3
const STEPS = 128
const MARGIN_STEPS = 2
const TURN = (2 * Math.PI) / TILE_YARDS
const MESA = { x: 380, z: 380, radiusYards: 60, heightYards: 20, rimYards: 14 }

/** It repeats with the tile, so that copies join. */
function heightAt(x: number, z: number): number {
  const hills =
    10 * Math.sin(2 * TURN * x) * Math.cos(3 * TURN * z) + 1.5 * Math.sin(11 * TURN * x + 7 * TURN * z)
  const inside = (MESA.radiusYards - Math.hypot(x - MESA.x, z - MESA.z)) / MESA.rimYards
  return 0.6 * hills + MESA.heightYards * Math.max(0, Math.min(1, inside))
}

const lake = (id: string, x: number, z: number, yards: number) => ({
  id,
  area: id,
  heightYards: 100,
  outline: Array.from({ length: 12 }, (_, at) => [
    x + yards * Math.cos(at / 1.91),
    -50,
    z + yards * Math.sin(at / 1.91),
  ]),
})

/** Gives the files of a continent of so many tiles a side, by their names. */
export async function bakeContinent(): Promise<(side: number) => Record<string, Buffer>> {
  const mesh = new MeshBuilder()
  const across = STEPS + 2 * MARGIN_STEPS
  for (let row = 0; row <= across; row++) {
    for (let column = 0; column <= across; column++) {
      const [x, z] = [column, row].map((step) => ((step - MARGIN_STEPS) * TILE_YARDS) / STEPS) as [
        number,
        number,
      ]
      const [here, behind] = [mesh.vertexCount, mesh.vertexCount - across - 1]
      mesh.addVertex(x, heightAt(x, z), z)
      if (row > 0 && column > 0) mesh.addPolygon([behind - 1, here - 1, here, behind])
    }
  }
  const level = await levelOf(mesh.build(), {
    agents: [{ heightYards: 1.6, radiusYards: 0.5, climbYards: 1.6, slopeDegrees: 60 }],
    // Trees break the ground into as many polygons as a server's tile has.
    pieces: Array.from({ length: 700 }, (_, tree) => {
      const [x, z] = [0.7548777, 0.5698403].map(
        (stride) => 8 + ((tree * stride) % 1) * (TILE_YARDS - 16),
      ) as [number, number]
      return {
        id: `tree-${tree}`,
        position: [x, heightAt(x, z) - 2, z],
        widthYards: 1.5,
        depthYards: 1.5,
        heightYards: 8,
      }
    }),
    areas: [{ id: 'magma' }, { id: 'water' }],
    areaVolumes: [lake('magma', 150, 370, 45), lake('water', 300, 150, 80)],
    bake: {
      gridOrigin: [0, 0, 0],
      tileCells: 1024,
      cellSizeYards: TILE_YARDS / 1024,
      cellHeightYards: 0.25,
      detailSampleCells: 8,
      maxEdgeYards: 21,
    },
  })
  const tile = level.navmesh.data.tiles
    .map((bytes) => new Tile(bytes))
    .find(({ x, z }) => x === 0 && z === 0)!
  level.dispose()

  return (side) => {
    const tiles = Array.from({ length: side * side }, (_, at) => {
      const [x, z] = [at % side, Math.floor(at / side)]
      const copy = tile.moved([0, 0, 0], 1, [x * TILE_YARDS, 0, z * TILE_YARDS])
      copy.renumber(x, z)
      return copy.bytes
    })
    return serverFiles(
      { tiles, tileYards: TILE_YARDS, areaCosts: [] },
      { server: 'azerothcore', terrains: ['magma', 'water'], headerBytes: 56 },
    )
  }
}
