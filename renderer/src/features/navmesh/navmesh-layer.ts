import type { NavMeshSurface } from '@drover/core/internal/runtime/navigation'
import { Hexagon } from 'lucide-react'
import { joinSurfaces, type ArrivingTile } from '../../engine/tile-surfaces.ts'
import { documents, projectOf } from '../../state/documents/index.ts'
import { viewedAgent } from '../../state/results/navmesh.ts'
import { NAVMESH_COLOUR } from '../../state/source-colours.ts'
import { groundDrawer, patchDrawer, tinted } from '../../viewport/drawing/ground.ts'
import type { Layer } from '../../viewport/layer.ts'
import { shownTerrains } from '../../viewport/terrains.ts'
import { terrainPatches } from './patches.ts'
import { shownColouring, shownStage } from './shown-patches.ts'

const EDGE_COLOUR = '#8fdcff'

export const navmeshLayer: Layer = {
  id: 'navmesh',
  toggle: { label: 'Navmesh', icon: Hexagon },
  create({ painter }) {
    const fill = ({ triangles }: NavMeshSurface) => [[tinted(NAVMESH_COLOUR, 0.36, 1), triangles] as const]
    const drawFill = groundDrawer(painter, (surface: NavMeshSurface) =>
      shownTerrains().length === 0
        ? fill(surface)
        : terrainPatches(surface, shownTerrains()).map(
            ({ colour, triangles }) =>
              [tinted(colour, colour === NAVMESH_COLOUR ? 0.36 : 0.7, 1), triangles] as const,
          ),
    )
    const drawColouring = patchDrawer(painter, 0.6, 1)
    const drawEdges = groundDrawer(painter, ({ joins, borders }: NavMeshSurface) => [
      [{ ...tinted(EDGE_COLOUR, 0.1, 2), lines: true }, joins],
      [{ ...tinted(EDGE_COLOUR, 0.75, 3), lines: true }, borders],
    ])
    const drawArriving = groundDrawer(painter, (tiles: readonly ArrivingTile[]) => {
      const id = viewedAgent()?.id ?? projectOf(documents)?.agents[0]?.id
      return fill(joinSurfaces(tiles.filter(({ agentId }) => agentId === id)))
    })

    return ({ arriving, cutYards }) => {
      // A tile's voxels would be lost under the navmesh.
      if (shownStage()) return
      const [surface, colouring] = [viewedAgent()?.surface, shownColouring()]
      drawFill(colouring ? undefined : surface, cutYards)
      drawColouring(colouring, cutYards)
      drawEdges(surface, cutYards)
      drawArriving(arriving, cutYards)
    }
  },
}
