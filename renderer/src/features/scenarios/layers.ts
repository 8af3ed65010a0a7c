import { editor } from '../../state/level/editor.ts'
import { scenarioEditor } from '../../state/scenario-editor.ts'
import type { Layer } from '../../viewport/layer.ts'
import { shownPins } from './pins.ts'

const PIN_COLOUR = '#ffb648'

const pinLayer: Layer = {
  id: 'scenario-pins',
  create:
    ({ overlay, labels }) =>
    () => {
      for (const { at, name } of shownPins()) {
        overlay.knob(at, 'diamond', PIN_COLOUR)
        labels.add({ at, text: name, colour: PIN_COLOUR, hangs: true, gapPixels: 6, yields: true })
      }
      const { drag } = scenarioEditor
      if (!drag || !editor.isDragging) return
      overlay.path([drag.from, drag.to], PIN_COLOUR, 1.5)
      overlay.knob(drag.to, 'diamond', PIN_COLOUR, 7)
    },
}

export const SCENARIO_LAYERS: readonly Layer[] = [pinLayer]
