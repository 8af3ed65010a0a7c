import { raised } from '@drover/core/internal/space'
import { select } from '../../state/view.ts'
import { drawnHeightYards } from '../layers/actors.ts'
import type { Orbit } from '../orbit.ts'
import { currentlyShown } from '../shown.ts'
import type { Tool } from './tool.ts'

/** The id of the actor whose figure the pointer is on. */
export function actorUnder({ offsetX, offsetY }: PointerEvent, orbit: Orbit): string | undefined {
  const [nearest] = currentlyShown()
    .actors.map((actor) => {
      const reachYards = drawnHeightYards(actor, orbit) / 2
      const [x, y] = orbit.project(raised(actor.position, reachYards)) ?? [Infinity, Infinity]
      const missYards = Math.hypot(x - offsetX, y - offsetY) * Math.abs(orbit.yardsPerPixel(actor.position))
      return { id: actor.track.id, miss: missYards / reachYards }
    })
    .filter(({ miss }) => miss <= 1)
    .sort((a, b) => a.miss - b.miss)
  return nearest?.id
}

export const selectTool: Tool = {
  click(click, { orbit }) {
    const id = actorUnder(click, orbit)
    if (id !== undefined) select({ kind: 'actor', id })
    return id !== undefined
  },
}
