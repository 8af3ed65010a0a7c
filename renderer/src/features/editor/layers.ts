import type { Item } from '@drover/core/internal/editing'
import { coordinates } from '@drover/core/internal/problems'
import { lerp, toLocal, type Vec3 } from '@drover/core/internal/space'
import { MapPin, SquareDashed } from 'lucide-react'
import { editor } from '../../state/level/editor.ts'
import type { Level } from '../../state/level/level.ts'
import { targetsIn } from '../../state/level/targets.ts'
import { view } from '../../state/view.ts'
import type { Pen } from '../../viewport/drawing/marks.ts'
import { figuresFor, figuresOf, type Figure } from '../../viewport/figures.ts'
import type { Layer } from '../../viewport/layer.ts'
import type { Stage } from '../../viewport/stage.ts'
import { measureOf } from './spans.ts'
import { gripsOf } from './tools/grips.ts'

const SELECTED_COLOUR = '#ffb648'
const WHITE = '#ffffff'

const LISTS_BY_LAYER: Record<string, readonly Item['list'][]> = {
  places: ['spawns', 'markers', 'links', 'routes'],
  volumes: ['doors', 'areaVolumes', 'overrides', 'zones', 'bounds'],
}

/** The markup of some layers, without what is switched off or cut away. */
export function visibleMarkup(level: Level, layerIds = Object.keys(LISTS_BY_LAYER)): Figure[] {
  const { hiddenLayers, cutYards } = view
  const lists = layerIds.flatMap((id) => (hiddenLayers.includes(id) ? [] : LISTS_BY_LAYER[id]!))
  const isBelowCut = ({ anchor, paths }: Figure): boolean =>
    anchor[1] <= cutYards || paths.some((path) => path.some((point) => point[1] <= cutYards))
  return figuresOf(level).filter((figure) => lists.includes(figure.target.list) && isBelowCut(figure))
}

function markupLayer(id: string, toggle: Layer['toggle']): Layer {
  return {
    id,
    toggle,
    create:
      (stage) =>
      ({ level }) => {
        for (const figure of level ? visibleMarkup(level, [id]) : []) drawFigure(stage, figure)
      },
  }
}

export const MARKUP_LAYERS: readonly Layer[] = [
  markupLayer('places', { label: 'Spawns, markers, links and routes', icon: MapPin }),
  markupLayer('volumes', { label: 'Doors, volumes, zones and bounds', icon: SquareDashed }),
]

/** The selection, its gizmo, and whatever is being drawn or measured. */
export const editingLayer: Layer = {
  id: 'editing',
  create:
    (stage) =>
    ({ level }) => {
      if (!level) return
      const { marquee } = editor
      drawSelection(stage, level)
      drawMeasures(stage, level)
      drawGizmo(stage, level)
      if (marquee) stage.overlay.rectangle(...marquee, SELECTED_COLOUR)
    },
}

function drawPaths({ marks }: Stage, paths: Figure['paths'], pen: Pen): void {
  for (const path of paths) path.slice(1).forEach((point, at) => marks.line(path[at]!, point, pen))
}

function drawFigure(stage: Stage, figure: Figure): void {
  const { marks, overlay, labels } = stage
  const { colour, anchor, name, detail, fill } = figure
  drawPaths(stage, figure.paths, { colour, widthPixels: 2 })
  drawPaths(stage, figure.faintPaths, { colour, widthPixels: 1.5, alpha: 0.5, throughWalls: true })
  drawPaths(stage, figure.paths, { colour, widthPixels: 1, alpha: 0.3, throughWalls: true })
  for (let at = 0; at < fill.length; at += 3)
    marks.triangle(fill[at]!, fill[at + 1]!, fill[at + 2]!, colour, 0.2)
  for (const { at, shape } of figure.knobs) overlay.knob(at, shape, colour)
  for (const [from, to] of figure.heads) overlay.head(from, to, colour)
  labels.add({
    at: anchor,
    text: name,
    detail,
    colour,
    hangs: figure.knobs.length > 0,
    gapPixels: 6,
    yields: true,
  })
}

function drawSelection(stage: Stage, level: Level): void {
  const figures = figuresFor(level, targetsIn(view))
  for (const { paths, faintPaths, knobs, name, target } of figures) {
    drawPaths(stage, [...paths, ...faintPaths], {
      colour: SELECTED_COLOUR,
      widthPixels: 1.5,
      throughWalls: true,
    })
    for (const { at, shape } of knobs) stage.overlay.knob(at, shape, SELECTED_COLOUR, 7)
    // At a corner, since the gizmo takes the middle.
    if (target.list === 'maps' || target.list === 'pieces')
      stage.labels.add({
        at: paths[0]![0]!,
        text: name,
        colour: SELECTED_COLOUR,
        yields: true,
      })
  }
}

function drawMeasures({ overlay, labels }: Stage, { project, frame }: Level): void {
  const { ruler, pin, corners } = editor

  const local = (point: Vec3): Vec3 => toLocal(frame, point)
  const trail = editor.trail.length > 0 ? editor.trail : corners.map(({ position }) => position)
  for (const points of [ruler.map(local), trail.map(local)]) {
    overlay.path(points, WHITE, 1.5)
    for (const point of points) overlay.knob(point, 'round', WHITE, 4)
  }
  const [from, to] = ruler
  if (from && to)
    labels.add({
      at: local(lerp(from, to, 0.5)),
      text: measureOf(project, from, to),
      colour: WHITE,
      gapPixels: 8,
    })
  if (!pin) return
  overlay.knob(local(pin), 'diamond', WHITE, 6)
  labels.add({ at: local(pin), text: coordinates(pin), colour: WHITE, gapPixels: 8 })
}

function drawGizmo({ overlay, orbit }: Stage, level: Level): void {
  for (const { id, path, shape, letter, colour: own } of gripsOf(level, orbit)) {
    const colour = id === editor.grip ? WHITE : own
    if (path.length > 1) overlay.path(path, colour, 2.5)
    if (shape === 'arrow') overlay.head(path[0]!, path[1]!, colour, letter)
    else if (shape) overlay.knob(path[0]!, shape, colour, 6)
  }
}
