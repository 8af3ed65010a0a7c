import { patchDrawer } from '../../viewport/drawing/ground.ts'
import type { Layer } from '../../viewport/layer.ts'
import { tileStages } from './questions.ts'
import { shownChange, shownStage } from './shown-patches.ts'
import { probes } from './store.ts'
import { testerLayer } from './tester-layer.ts'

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
      const [stages, { stage }] = [tileStages.value, probes]
      if (!patches || stage !== 'region') return
      for (const contour of stages!.contours.filter((corners) => corners.some(([, y]) => y <= cutYards)))
        contour.forEach((corner, index) =>
          marks.line(contour.at(index - 1)!, corner, { colour: '#ffffff', widthPixels: 1.5 }),
        )
    }
  },
}

export const NAVMESH_LAYERS: readonly Layer[] = [changeLayer, stageLayer, testerLayer]
