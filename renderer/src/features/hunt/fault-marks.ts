// The faults on the map: how they are drawn, and a click on one.
import { toLocal, type Vec3 } from '@drover/core/internal/space'
import { results } from '../../state/results/results.ts'
import { cached } from '../../state/store.ts'
import { isUsing, showPanel, view } from '../../state/view.ts'
import type { Layer } from '../../viewport/layer.ts'
import { nearestOf, pixelsFrom, pointerOf } from '../../viewport/pointer.ts'
import type { Tool } from '../../viewport/tools/tool.ts'
import { titleOfCode } from '../../widgets/code-title.ts'
import { listedFaults, markOf, type ListedFault } from './faults.ts'
import { huntView } from './store.ts'
import { watchedFault, watchFault } from './watching.ts'

const RING_PIXELS = 7
/** The watched one is wide enough for its actor to stand in. */
const WATCHED_RING_YARDS = 1.4

/** Worst first, each with its local position. While one is watched, the others would be taken for part of it. */
export const markedFaults = cached((): (ListedFault & { readonly at: Vec3 })[] => {
  const frame = results.geometry?.frame
  if (!frame || !huntView.isOnMap) return []
  const watched = watchedFault()
  return (watched ? [watched] : listedFaults()).map((listed) => ({
    ...listed,
    at: toLocal(frame, listed.fault.position),
  }))
})

export const faultLayer: Layer = {
  id: 'hunt-faults',
  create:
    ({ marks, labels, orbit }) =>
    ({ cutYards }) => {
      const isWatched = watchedFault() !== undefined
      for (const marked of markedFaults()) {
        const { at, rank, fault } = marked
        if (at[1] > cutYards) continue
        const { colour } = markOf(marked)
        const pixelYards = Math.abs(orbit.yardsPerPixel(at))
        const radiusYards = Math.max(RING_PIXELS * pixelYards, isWatched ? WATCHED_RING_YARDS : 0)
        marks.ring(at, radiusYards, { colour, widthPixels: 3, throughWalls: true })
        labels.add({
          at,
          text: `#${rank}`,
          detail: titleOfCode(fault.code),
          colour,
          hangs: true,
          gapPixels: isWatched ? 2 * RING_PIXELS : RING_PIXELS,
          yields: !isWatched,
        })
      }
    },
}

export const faultTool: Tool = {
  click(click, { orbit }) {
    const pointer = pointerOf(click, orbit)
    const drawn = isUsing('select') ? markedFaults().filter(({ at }) => at[1] <= view.cutYards) : []
    const marked = nearestOf(drawn, ({ at }) => pixelsFrom(pointer, [at]) - RING_PIXELS / 2)
    if (!marked) return false
    watchFault(marked.fault.id)
    showPanel('hunt')
    return true
  },
}
