import { toLocal, toShownWorld } from '@drover/core/internal/space'
import { commitChange } from '../../../actions/level-edits.ts'
import { editor, type Corner } from '../../../state/level/editor.ts'
import { currentLevel, type Level } from '../../../state/level/level.ts'
import { patched } from '../../../state/level/patch.ts'
import { view } from '../../../state/view.ts'
import {
  groundUnder,
  nearestOf,
  pixelsFrom,
  pointerOf,
  REACH_PIXELS,
  type Pointer,
} from '../../../viewport/pointer.ts'
import type { Tool } from '../../../viewport/tools/tool.ts'
import { measureOf } from '../spans.ts'
import { drawingNamed, RULER, type Drawing } from './drawings.ts'

interface Work {
  readonly level: Level
  readonly drawing: Drawing
  readonly corners: readonly Corner[]
}

function currentWork(): Work | undefined {
  const [level, drawing] = [currentLevel(), drawingNamed(view.tool)]
  return level && drawing && { level, drawing, corners: editor.corners }
}

export const drawTool: Tool = {
  grab(press, { orbit }) {
    const work = currentWork()
    const movesCamera = press.button !== 0 || press.shiftKey || press.altKey
    if (!work || movesCamera || work.drawing.drag === 'none' || work.corners.length > 0) return undefined
    let corners = withCorner(work, pointerOf(press, orbit))
    const started = { ...work, corners }
    if (corners.length === 0) return undefined
    return {
      follow(move) {
        corners = withCorner(started, pointerOf(move, orbit))
        sketch({ ...work, corners }, corners.length === 2)
      },
      drop() {
        if (corners.length === 2) finish({ ...work, corners })
      },
    }
  },

  click(click, { orbit }) {
    const work = currentWork()
    if (!work) return false
    const pointer = pointerOf(click, orbit)
    const isOn = (corner: Corner | undefined): boolean =>
      corner !== undefined && pixelsFrom(pointer, [toLocal(work.level.frame, corner.position)]) < REACH_PIXELS
    const corners = withCorner(work, pointer)
    if (canFinishOutline() && (isOn(work.corners[0]) || isOn(work.corners.at(-1)))) finish(work)
    else if (corners.length === work.drawing.clicks) finish({ ...work, corners })
    else editor.set({ corners })
    return true
  },

  hover(move, { orbit }) {
    const work = currentWork()
    if (!work) return
    const corners = withCorner(work, pointerOf(move, orbit))
    const isWhole = corners.length > 1 && corners.length >= Math.min(3, work.drawing.clicks)
    sketch({ ...work, corners }, isWhole)
  },
}

export const canFinishOutline = (): boolean => editor.corners.length >= 3

export const finishOutline = (): void => finish(currentWork()!)

/** The corners so far and the one under the pointer, unless there is none or it repeats the last. */
function withCorner(work: Work, pointer: Pointer): readonly Corner[] {
  const corner = cornerUnder(work, pointer)
  const isNew = corner && corner.position.join() !== work.corners.at(-1)?.position.join()
  return isNew ? [...work.corners, corner] : work.corners
}

function cornerUnder(
  { level: { project, frame }, drawing, corners }: Work,
  pointer: Pointer,
): Corner | undefined {
  const spots =
    drawing.clicks === 2 && drawing.drag === 'ground' ? [...project.spawns, ...project.markers] : []
  const spot = nearestOf(spots, ({ position }) => pixelsFrom(pointer, [toLocal(frame, position)]))
  if (spot) return { position: spot.position, spot: spot.id }

  const last = corners.at(-1)
  const point = groundUnder(drawing === RULER ? { ...pointer, stepYards: undefined } : pointer, {
    heightYards: last && toLocal(frame, last.position)[1],
    staysLevel: last !== undefined && drawing.drag === 'level',
    ignoresWalls: drawing.drag === 'level' || drawing.drag === 'rising' || drawing.clicks > 2,
  })
  return point && { position: toShownWorld(frame, point) }
}

function sketch({ level, drawing, corners }: Work, isWhole: boolean): void {
  const trail = corners.map(({ position }) => position)
  const [from, to] = trail.slice(-2)
  const change = isWhole ? drawing.make?.(level, corners) : undefined
  const draft = change && patched(level.project, change.edits)
  const readout = from && to ? (drawing.readout ?? measureOf)(level.project, from, to) : ''
  editor.set({ draft, readout, trail: draft ? trail.slice(-1) : trail })
}

function finish({ level, drawing, corners }: Work): void {
  editor.set({ corners: [] })
  if (drawing.make) commitChange(drawing.make(level, corners))
  else editor.set({ ruler: corners.map(({ position }) => position) })
}
