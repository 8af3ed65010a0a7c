import { raised } from '@drover/core/internal/space'
import { select } from '../../view/view-store.ts'
import { drawnHeightYards } from '../layers/actors.ts'
import { currentlyShown } from '../shown.ts'
import type { Tool } from './tool.ts'

export const selectTool: Tool = {
  click({ offsetX, offsetY }, { orbit }) {
    const [nearest] = currentlyShown()
      .actors.map((actor) => {
        const reachYards = drawnHeightYards(actor, orbit) / 2
        const [x, y] = orbit.project(raised(actor.position, reachYards)) ?? [Infinity, Infinity]
        const missYards = Math.hypot(x - offsetX, y - offsetY) * Math.abs(orbit.yardsPerPixel(actor.position))
        return { id: actor.track.id, miss: missYards / reachYards }
      })
      .filter(({ miss }) => miss <= 1)
      .sort((a, b) => a.miss - b.miss)
    if (nearest) select({ kind: 'actor', id: nearest.id })
    return nearest !== undefined
  },
}
