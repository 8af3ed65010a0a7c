import type { ProblemHeat } from '@drover/core/internal/analysis/replay'
import { counted } from '@drover/core/internal/problems'
import { distance, toLocal, vertexAt } from '@drover/core/internal/space'
import { onShow } from '../../state/playback/on-show.ts'
import { frameAt } from '../../state/playback/playback.ts'
import { TONES } from '../../state/source-colours.ts'
import { groundDrawer, tinted } from '../../viewport/drawing/ground.ts'
import type { Layer } from '../../viewport/layer.ts'
import { titleOfCode } from '../../widgets/code-title.ts'
import { heatMap, isSameProblem, recordingsView } from './store.ts'

const WHITE = '#ffffff'
const TRAIL_MS = 3000
/** More would bury the actors. */
const MOST_MARKED = 12
/** A teleport is over in one frame, too soon to be seen. */
const LINGERS_MS = 1000

const heatLayer: Layer = {
  id: 'problem-heat',
  create({ painter, labels }) {
    const draw = groundDrawer(painter, ({ steps }: ProblemHeat) =>
      steps.flatMap(({ colour, triangles }) => [
        [tinted(colour, 0.75, 1.6), triangles],
        // A roof or a wall only dims it.
        [{ ...tinted(colour, 0.45, 1.7), throughWalls: true }, triangles],
      ]),
    )
    return ({ cutYards }) => {
      const heat = heatMap.value
      draw(heat, cutYards)
      for (const { at, problems } of heat?.peaks ?? []) {
        if (at[1] > cutYards) continue

        labels.add({ at, text: counted(problems, 'problem'), colour: WHITE, hangs: true, gapPixels: 14 })
      }
    }
  },
}

/** The chosen problem, and those that are going on at the playhead. */
const problemLayer: Layer = {
  id: 'recorded-problems',
  create:
    ({ marks, labels, orbit }) =>
    ({ geometry, timeMs }) => {
      if (!geometry || !onShow.feed?.footage) return
      const nowMs = onShow.originMs + timeMs
      const { problem: chosen } = recordingsView
      const ongoing = onShow.problems.filter(
        ({ atMs, untilMs = atMs }) => atMs <= nowMs && nowMs <= untilMs + LINGERS_MS,
      )
      const marked = [...onShow.problems.filter((each) => isSameProblem(each, chosen)), ...ongoing]
      for (const { code, position, severity } of new Set(marked.slice(0, MOST_MARKED))) {
        const [at, colour] = [toLocal(geometry.frame, position), TONES[severity]]
        marks.ring(at, Math.max(1.4, 9 * orbit.yardsPerPixel(at)), {
          colour,
          widthPixels: 2.5,
          throughWalls: true,
        })
        labels.add({ at, text: titleOfCode(code), colour, hangs: true, gapPixels: 16 })
      }
    },
}

/** A recording seldom says where an actor means to go, so the selected one shows where it went, and will go. */
const trailLayer: Layer = {
  id: 'recorded-trail',
  create:
    ({ marks }) =>
    ({ actors, timeMs }) => {
      const [footage, track] = [onShow.feed?.footage, actors.find(({ isSelected }) => isSelected)?.track]
      if (!footage || !track) return
      const now = frameAt(footage, timeMs)
      const last = Math.min(track.presentFrames - 1, frameAt(footage, timeMs + TRAIL_MS))
      for (
        let frame = Math.max(track.firstFrame, frameAt(footage, timeMs - TRAIL_MS));
        frame < last;
        frame++
      ) {
        const [from, to] = [vertexAt(track.positions, frame), vertexAt(track.positions, frame + 1)]
        if (distance(from, to) > 0)
          marks.line(from, to, {
            colour: WHITE,
            alpha: frame < now ? 0.9 : 0.4,
            widthPixels: 2,
            throughWalls: true,
          })
      }
    },
}

export const RECORDING_LAYERS: readonly Layer[] = [problemLayer, trailLayer, heatLayer]
