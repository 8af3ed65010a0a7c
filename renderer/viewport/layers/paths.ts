import { vertexAt } from '@drover/core/internal/space'
import { Route } from 'lucide-react'
import type { Layer } from '../layer.ts'

const GOAL_YARDS = 0.45

export const pathLayer: Layer = {
  id: 'paths',
  toggle: { label: 'Paths', icon: Route },
  create:
    ({ marks }) =>
    ({ actors }) => {
      for (const { position, path, driver } of actors) {
        const pen = { colour: driver.colour, widthPixels: 2.5 }
        let from = position
        for (let index = 0; index < path.length / 3; index++) {
          const to = vertexAt(path, index)
          marks.line(from, to, pen)
          from = to
        }
        if (path.length > 0) marks.ring(from, GOAL_YARDS, pen)
      }
    },
}
