import { DroverError, messageOf } from '../problems/index.ts'
import { requireTriangleCount } from './limits.ts'
import { damagedMap, headOf, type Importer, type MapMesh } from './map-mesh.ts'
import { openPng, pixelsOf, PNG_SIGNATURE, type Pixels } from './png.ts'

/** Lossy tools leave a grey image's channels a little apart. */
const MOST_TINT = 0.02

/** A PNG with a vertex for each pixel. Its left edge is at X = 0, its top edge at Z = 0, and white at Y = 1. */
export const heightmapImporter: Importer = {
  kind: 'a PNG image',
  extensions: ['png'],
  signature: /^\x89PNG\r\n/,
  read(source) {
    if (!headOf(source.bytes).startsWith(PNG_SIGNATURE))
      throw damagedMap(source.path, 'This is not a PNG image.')
    try {
      const png = openPng(source)
      const { width, height } = png
      if (width < 2 || height < 2) throw notAHeightmap('It is less than two pixels across.')
      requireTriangleCount(2 * (width - 1) * (height - 1))
      return gridOf(width, height, heightsOf(pixelsOf(png)))
    } catch (error) {
      if (error instanceof DroverError) throw error
      throw damagedMap(source.path, `This PNG cannot be read (${messageOf(error)}).`)
    }
  },
}

function heightsOf({ samples, channels, white }: Pixels): Float64Array {
  return new Float64Array(samples.length / channels).map((_, pixel) => {
    const at = pixel * channels
    const grey = samples[at]!
    const tint =
      channels < 3 ? 0 : Math.max(Math.abs(samples[at + 1]! - grey), Math.abs(samples[at + 2]! - grey))
    if (tint > MOST_TINT * white) throw notAHeightmap('It is in colour, so its heights are not clear.')
    return grey / white
  })
}

function gridOf(columns: number, rows: number, heights: Float64Array): MapMesh {
  const positions = new Float64Array(heights.length * 3)
  const indices = new Uint32Array((columns - 1) * (rows - 1) * 6)
  let written = 0
  heights.forEach((height, here) => {
    const [column, row] = [here % columns, Math.floor(here / columns)]
    positions[here * 3] = column / (columns - 1)
    positions[here * 3 + 1] = height
    positions[here * 3 + 2] = row / (rows - 1)
    if (row === 0 || column === 0) return
    const behind = here - columns
    indices.set([behind - 1, here - 1, behind, behind, here - 1, here], written)
    written += 6
  })
  return { positions, indices, twoSided: new Uint8Array(written / 3), hints: { isHeightmap: true } }
}

function notAHeightmap(message: string): DroverError {
  const remedy = 'Save the heightmap as a greyscale PNG of 8 or 16 bits.'
  return new DroverError({ code: 'unsupported-map', message, remedy })
}
