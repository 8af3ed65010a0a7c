import type { Geometry, Part } from '@drover/core/internal/bake/geometry'
import { blocksOf, shownPartsOf } from '../../state/level/level.ts'
import { holdsSame } from '../../state/store.ts'
import { view } from '../../state/view.ts'
import type { Painter } from '../drawing/painter.ts'
import { QUAD } from '../drawing/shapes.ts'
import { STONE, stoneShape, stoneUniforms } from '../drawing/stone.ts'
import type { Layer } from '../layer.ts'
import { gridLayer } from './grid.ts'

/** Pieces are drawn from the project itself, so they follow a drag without waiting for the worker. */
export const mapLayer: Layer = {
  id: 'map',
  create({ painter }) {
    const [drawMaps, drawPieces] = [stoneDrawer(painter), stoneDrawer(painter)]
    return ({ level, geometry, cutYards }) => {
      const blocks = level && blocksOf(level)
      const bounds = (geometry ?? blocks)?.bounds
      if (!level || !bounds) return
      const uniforms = stoneUniforms(bounds, cutYards, !view.hiddenLayers.includes(gridLayer.id))
      if (geometry) drawMaps(geometry, shownPartsOf(level), uniforms)
      if (blocks) drawPieces(blocks, blocks.parts, uniforms)
    }
  },
}

function stoneDrawer(painter: Painter) {
  const drawable = painter.create(STONE, QUAD)
  let drawn: readonly Part[] = []
  return (geometry: Geometry, parts: readonly Part[], uniforms: Record<string, number>): void => {
    if (parts.length === 0) return
    if (!holdsSame(parts, drawn)) drawable.reshape(stoneShape(geometry, parts))
    drawn = parts
    drawable.draw(uniforms)
  }
}
