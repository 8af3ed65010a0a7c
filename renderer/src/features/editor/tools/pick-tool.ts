import { doorHit, doorsOf } from '@drover/core/internal/runtime/navigation'
import { editor, type Pixel } from '../../../state/level/editor.ts'
import { currentLevel, type Level } from '../../../state/level/level.ts'
import { selectTargets, targetOf, targetsIn, toggleTarget } from '../../../state/level/targets.ts'
import { view, type Target } from '../../../state/view.ts'
import { figuresOf, pointsOf, type Figure } from '../../../viewport/figures.ts'
import { nearestOf, pixelsFrom, pointerOf, surfaceAlong, type Pointer } from '../../../viewport/pointer.ts'
import { pointAlong } from '../../../viewport/ray.ts'
import type { Tool } from '../../../viewport/tools/tool.ts'
import { visibleMarkup } from '../layers.ts'

/** Selects in the level: by a click, or with a rectangle while Ctrl is held. */
export const pickTool: Tool = {
  click(click, { orbit }) {
    const level = currentLevel()
    const target = level && targetUnder(level, pointerOf(click, orbit))
    if (!click.shiftKey && !click.ctrlKey && !click.metaKey) selectTargets(target ? [target] : [])
    else if (target) toggleTarget(target)
    return true
  },

  grab(press, { orbit }) {
    const level = currentLevel()
    if (!level || press.button !== 0 || !(press.ctrlKey || press.metaKey)) return undefined
    const from: Pixel = [press.offsetX, press.offsetY]
    let to = from
    const isBetween = (pixel: Pixel | undefined): boolean =>
      pixel?.every((part, axis) => (part - from[axis]!) * (part - to[axis]!) <= 0) ?? false
    const isInside = (figure: Figure): boolean =>
      pointsOf(figure).every((point) => isBetween(orbit.project(point)))
    return {
      follow({ offsetX, offsetY }) {
        to = [offsetX, offsetY]
        editor.set({ marquee: [from, to] })
      },
      drop() {
        const pieces = figuresOf(level).filter(({ target }) => target.list === 'pieces')
        const inside = [...pieces, ...visibleMarkup(level)].filter(isInside).map(({ target }) => target)
        selectTargets([...(press.shiftKey ? targetsIn(view) : []), ...inside])
      },
    }
  },
}

/** Pins come first, then lines, then surfaces. A volume is picked by its edges, so that the floor in it can be too. */
function targetUnder(level: Level, pointer: Pointer): Target | undefined {
  const markup = visibleMarkup(level)
  const pixelsOf = (paths: Figure['paths']): number =>
    Math.min(...paths.map((path) => pixelsFrom(pointer, path)))
  const marked =
    nearestOf(markup, ({ knobs }) => pixelsOf(knobs.map(({ at }) => [at]))) ??
    nearestOf(markup, ({ paths, faintPaths }) => pixelsOf([...paths, ...faintPaths]))
  if (marked) return marked.target

  const { ray, orbit } = pointer
  const hit = surfaceAlong(ray)
  const end = hit?.point ?? pointAlong(ray, 10 * orbit.depthYards)
  const door = doorsOf(level.project, level.frame).find(
    (each) => doorHit(each, ray.origin, end) !== undefined,
  )
  const shownDoor = markup.find(({ target }) => target.list === 'doors' && target.id === door?.id)
  if (shownDoor || !hit) return shownDoor?.target
  const { list, index, name } = hit.part
  if (list === 'navmesh') return undefined
  return { ...targetOf(level.project, { list, index }), ...(list === 'maps' && name && { object: name }) }
}
