import { toLocal } from '@drover/core/internal/space'
import { TriangleAlert } from 'lucide-react'
import { patchDrawer } from '../viewport/drawing/ground.ts'
import type { Layer } from '../viewport/layer.ts'
import { TONES } from './patches.ts'
import { currentReport, openFindings } from './report.ts'
import { shownChange, shownStage } from './shown-patches.ts'
import { useValidation, viewedAgent } from './store.ts'
import { testerLayer } from './tester-layer.ts'

/** The worst come first, and more than these would bury the map. */
const MOST_RINGS = 300
const RING_PIXELS = 5

const findingLayer: Layer = {
  id: 'findings',
  toggle: { label: 'Findings', icon: TriangleAlert },
  create:
    ({ marks, labels, orbit }) =>
    ({ geometry, cutYards }) => {
      if (!geometry) return
      const agentId = viewedAgent()?.id
      for (const { position, severity, agent = agentId } of openFindings().slice(0, MOST_RINGS)) {
        const at = position && agent === agentId && toLocal(geometry.frame, position)
        if (at && at[1] <= cutYards)
          marks.ring(at, RING_PIXELS * orbit.yardsPerPixel(at), {
            colour: TONES[severity],
            widthPixels: 2,
            throughWalls: true,
          })
      }

      const { marked } = useValidation.getState()
      if (!marked?.position || !currentReport()) return
      const [at, colour] = [toLocal(geometry.frame, marked.position), TONES[marked.severity]]
      marks.ring(at, Math.max(1, marked.radiusYards), { colour, widthPixels: 3, throughWalls: true })
      labels.add({ at, text: marked.code, colour })
    },
}

const changeLayer: Layer = {
  id: 'navmesh-change',
  create({ painter }) {
    const draw = patchDrawer(painter, 0.6, 2)
    return ({ cutYards }) => draw(shownStage() ? undefined : shownChange(), cutYards)
  },
}

const stageLayer: Layer = {
  id: 'bake-stages',
  create({ painter, marks }) {
    const draw = patchDrawer(painter, 0.85, 2)
    return ({ cutYards }) => {
      const patches = shownStage()
      draw(patches, cutYards)
      const { stages, stage } = useValidation.getState()
      if (!patches || stage !== 'region') return
      for (const contour of stages!.contours.filter((corners) => corners.some(([, y]) => y <= cutYards)))
        contour.forEach((corner, index) =>
          marks.line(contour.at(index - 1)!, corner, { colour: '#ffffff', widthPixels: 1.5 }),
        )
    }
  },
}

export const VALIDATION_LAYERS: readonly Layer[] = [changeLayer, stageLayer, testerLayer, findingLayer]
