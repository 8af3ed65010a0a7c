// The faults on the map: how they are drawn, and a click on one.
import { toLocal, type Vec3 } from '@drover/core/internal/space'
import { results } from '../../state/results/results.ts'
import { cached } from '../../state/store.ts'
import { isUsing, showPanel, view } from '../../state/view.ts'
import type { Layer } from '../../viewport/layer.ts'
import { nearestOf, pixelsFrom, pointerOf } from '../../viewport/pointer.ts'
import type { Tool } from '../../viewport/tools/tool.ts'
import { titleOfCode } from '../../widgets/code-title.ts'
import { listedFaults, markOf } from './faults.ts'
import { huntView } from './store.ts'
import { isWatchingFault, watchedFault, watchFault } from './watching.ts'

const RING_PIXELS = 9
/** The watched one is wide enough for its actor to stand in. */
const WATCHED_RING_YARDS = 1.4

interface MarkedFault {
  readonly id: number
  readonly rank: number
  readonly title: string
  readonly mark: ReturnType<typeof markOf>
  /** In the local frame. */
  readonly at: Vec3
}

let lastMarked: readonly MarkedFault[] = []

/** Worst first. While one is watched, the others would be taken for part of it. */
export const markedFaults = cached(() => {
  const [frame, watched] = [results.geometry?.frame, watchedFault()]
  const marked = (frame && huntView.isOnMap ? (watched ? [watched] : listedFaults()) : []).map((listed) => {
    const { id, code, position } = listed.fault
    return {
      id,
      rank: listed.rank,
      title: titleOfCode(code),
      mark: markOf(listed),
      at: toLocal(frame!, position),
    }
  })
  // Most reports change only counts, and a frame for each would slow the hunt.
  return JSON.stringify(marked) === JSON.stringify(lastMarked) ? lastMarked : (lastMarked = marked)
})

export const faultLayer: Layer = {
  id: 'hunt-faults',
  create:
    ({ marks, labels, orbit }) =>
    ({ cutYards }) => {
      const isWatched = isWatchingFault()
      for (const { at, rank, title, mark } of markedFaults()) {
        if (at[1] > cutYards) continue
        const { colour } = mark
        const pixelYards = Math.abs(orbit.yardsPerPixel(at))
        const radiusYards = Math.max(RING_PIXELS * pixelYards, isWatched ? WATCHED_RING_YARDS : 0)
        marks.ring(at, radiusYards, { colour, widthPixels: 3, throughWalls: true })
        // The dot tells it from the ring of a validation finding.
        marks.ring(at, pixelYards, { colour, widthPixels: 4, throughWalls: true })
        labels.add({
          at,
          text: `#${rank}`,
          detail: title,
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
    watchFault(marked.id)
    showPanel('hunt')
    return true
  },
}
