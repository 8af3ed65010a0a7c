import { vertexAt } from '@drover/core/internal/space'
import { Route } from 'lucide-react'
import type { Layer } from '../../viewport/layer.ts'

const GOAL_YARDS = 0.45
/** Among more actors than this, paths are faint, but for the selected actor's. */
const MOST_BOLD = 12

export const pathLayer: Layer = {
  id: 'paths',
  toggle: { label: 'Paths', icon: Route },
  create:
    ({ marks }) =>
    ({ actors }) => {
      for (const { position, path, driver, isSelected, track } of actors) {
        // A straight line to a goal runs through walls, and many such would pass for paths.
        if (track.hasOnlyGoals && !isSelected) continue
        const isBold = isSelected || actors.length <= MOST_BOLD
        const pen = { colour: driver.colour, widthPixels: isBold ? 2.5 : 1.5, alpha: isBold ? 1 : 0.55 }
        let from = position
        for (let index = 0; index < path.length / 3; index++) {
          const to = vertexAt(path, index)
          marks.line(from, to, track.hasOnlyGoals ? { ...pen, widthPixels: 1, alpha: 0.6 } : pen)
          from = to
        }
        if (isBold && path.length > 0) marks.ring(from, GOAL_YARDS, pen)
      }
    },
}
