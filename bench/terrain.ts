// The benchmarks' map: rolling ground strewn with blocks, Y up, in yards, at about two triangles a square yard.
import { box, type Solid } from '@drover/core/internal/bake/geometry'
import { MeshBuilder, type MapMesh } from '@drover/core/internal/map'
import { projectFormat, type Project } from '@drover/core/internal/project'
import { checkValue, valueOrThrow } from '@drover/core/internal/settings'

const CELLS_PER_YARD = 0.98
const BLOCKS_PER_SQUARE_YARD = 0.0066
const MARGIN_YARDS = 4
const LINES_IN_CHUNK = 50_000

function terrainHeight(x: number, z: number): number {
  const hills = 12 * Math.sin(x / 61) * Math.cos(z / 47)
  return hills + 3 * Math.sin(x / 13 + z / 17) + 0.6 * Math.sin(x / 3.1) * Math.sin(z / 2.7)
}

/** A side of 500 yd gives 500,000 triangles. */
export function terrain(sideYards = 500): MapMesh {
  const mesh = new MeshBuilder()
  const addVertex = (x: number, y: number, z: number): void =>
    mesh.addVertex(rounded(x), rounded(y), rounded(z))
  const cells = Math.round(sideYards * CELLS_PER_YARD)
  for (let row = 0; row <= cells; row++) {
    for (let column = 0; column <= cells; column++) {
      const [x, z] = [(sideYards * column) / cells, (sideYards * row) / cells]
      const [here, behind] = [mesh.vertexCount, mesh.vertexCount - cells - 1]
      addVertex(x, terrainHeight(x, z), z)
      if (row === 0 || column === 0) continue
      mesh.addTriangle(behind - 1, here - 1, behind)
      mesh.addTriangle(behind, here - 1, here)
    }
  }
  for (const { corners, faces } of blocks(sideYards)) {
    const first = mesh.vertexCount
    for (const corner of corners) addVertex(...corner)
    for (const face of faces) mesh.addPolygon(face.map((corner) => first + corner))
  }
  return mesh.build()
}

/** The terrain with one more block on it, which each edit moves to a place that no earlier one has baked. */
export function projectAfter(edits: number): Project {
  const [x, z] = [250 + edits * 0.37, 250 + edits * 0.11]
  const block = {
    id: 'block',
    position: [x, terrainHeight(x, z) - 2, z],
    widthYards: 3,
    heightYards: 6,
    depthYards: 3,
  }
  const file = {
    formatVersion: 1,
    world: { worldUnitsPerYard: 1 },
    maps: [{ file: 'terrain.obj' }],
    pieces: [block],
  }
  return valueOrThrow(checkValue(file, projectFormat.schema))
}

export function objOf({ positions, indices }: MapMesh): Uint8Array {
  const chunks: Buffer[] = []
  function write(keyword: string, numbers: ArrayLike<number>, shift: number): void {
    for (let start = 0; start < numbers.length; start += 3 * LINES_IN_CHUNK) {
      let text = ''
      for (let at = start; at < Math.min(numbers.length, start + 3 * LINES_IN_CHUNK); at += 3) {
        text += `${keyword} ${numbers[at]! + shift} ${numbers[at + 1]! + shift} ${numbers[at + 2]! + shift}\n`
      }
      chunks.push(Buffer.from(text))
    }
  }
  write('v', positions, 0)
  write('f', indices, 1)
  return Buffer.concat(chunks)
}

function blocks(sideYards: number): Solid[] {
  let state = 1
  const between = (low: number, high: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return low + (state / 2 ** 32) * (high - low)
  }
  return Array.from({ length: Math.round(sideYards * sideYards * BLOCKS_PER_SQUARE_YARD) }, () => {
    const [x, z] = [
      between(MARGIN_YARDS, sideYards - MARGIN_YARDS),
      between(MARGIN_YARDS, sideYards - MARGIN_YARDS),
    ]
    const [halfWidth, halfDepth, height] = [between(0.5, 3), between(0.5, 3), between(4, 8)]
    const foot = terrainHeight(x, z) - 2
    return box([x - halfWidth, foot, z - halfDepth], [x + halfWidth, foot + height, z + halfDepth])
  })
}

const rounded = (yards: number): number => Math.round(yards * 1000) / 1000
