import {
  FAULTS,
  heatScaleOf,
  type FaultKind,
  type FearAudit,
  type Hotspot,
} from '@drover/core/internal/analysis/audit'
import { raised, toLocal, type Vec3 } from '@drover/core/internal/space'
import { groundDrawer, tinted } from '../../../viewport/drawing/ground.ts'
import type { Layer } from '../../../viewport/layer.ts'
import type { Stage } from '../../../viewport/stage.ts'
import { regionLayer } from './region-layer.ts'
import { auditView, endingCloud, fearAudit } from './store.ts'

export const CLOUD_COLOURS = { ending: '#ffffff', astray: '#ff5a4f' }
const MARK_COLOUR = '#ffffff'
const MOST_MARKED = 12
const DOT_PIXELS = 1.6

/** The triangles of each step of the scale, with its colour. */
function heatOf(audit: FearAudit, kind: FaultKind): { colour: string; positions: Float32Array }[] {
  const { triangles, spotOfTriangle } = audit.sampling
  const scale = heatScaleOf(audit, kind)
  const stepOfSpot = Int8Array.from(audit.heat[kind], (heat) => scale.stepOf(heat))
  // A large map has triangles by the hundred thousand, so they are counted first, and each is copied once.
  const counts = scale.steps.map(() => 0)
  for (let triangle = 0; triangle < spotOfTriangle.length; triangle++) {
    const step = stepOfSpot[spotOfTriangle[triangle]!]!
    if (step >= 0) counts[step]!++
  }
  const parts = scale.steps.map(({ colour }, step) => ({
    colour,
    positions: new Float32Array(9 * counts[step]!),
  }))
  counts.fill(0)
  for (let triangle = 0; triangle < spotOfTriangle.length; triangle++) {
    const step = stepOfSpot[spotOfTriangle[triangle]!]!
    if (step < 0) continue
    const { positions } = parts[step]!
    const start = 9 * counts[step]!++
    for (let at = 0; at < 9; at++) positions[start + at] = triangles[9 * triangle + at]!
  }
  return parts
}

const heatLayer: Layer = {
  id: 'fear-heat',
  create(stage) {
    let shown: { audit: FearAudit; kind: FaultKind } | undefined
    const draw = groundDrawer(stage.painter, ({ audit, kind }: NonNullable<typeof shown>) =>
      heatOf(audit, kind).map(({ colour, positions }) => [tinted(colour, 0.8, 1.5), positions]),
    )
    return ({ cutYards }) => {
      const [audit, cloud, { kind, hotspot }] = [fearAudit.value, endingCloud.value, auditView]
      if (shown?.audit !== audit || shown?.kind !== kind) shown = audit && kind && { audit, kind }
      // The cloud's dots would be lost on a heat map.
      if (cloud) return
      draw(shown, cutYards)
      if (shown) markHotspots(stage, shown, hotspot, cutYards)
    }
  },
}

function markHotspots(
  stage: Stage,
  { audit, kind }: { audit: FearAudit; kind: FaultKind },
  chosen: Hotspot | undefined,
  cutYards: number,
): void {
  const { marks, labels, orbit } = stage
  const worst = audit.hotspots.filter((hotspot) => hotspot.kind === kind).slice(0, MOST_MARKED)
  for (const hotspot of new Set(chosen?.kind === kind ? [chosen, ...worst] : worst)) {
    const at = toLocal(audit.frame, hotspot.position)
    if (at[1] > cutYards) continue
    const isChosen = hotspot === chosen
    const text = `#${audit.hotspots.indexOf(hotspot) + 1}`
    marks.ring(at, 6 * Math.abs(orbit.yardsPerPixel(at)), {
      colour: MARK_COLOUR,
      widthPixels: 2,
      throughWalls: true,
    })
    labels.add({
      at,
      text,
      colour: MARK_COLOUR,
      hangs: true,
      ...(isChosen && { detail: FAULTS[kind].title }),
    })
    if (isChosen) drawExample(stage, hotspot, (point) => raised(toLocal(audit.frame, point), 0.3))
  }
}

function drawExample(
  { marks, labels }: Stage,
  { position, example }: Hotspot,
  local: (point: Vec3) => Vec3,
): void {
  const points = [position, ...example.stops].map(local)
  for (let leg = 1; leg < points.length; leg++)
    marks.line(points[leg - 1]!, points[leg]!, { colour: MARK_COLOUR, widthPixels: 2 })
  labels.add({ at: local(example.faultPosition), text: 'goes wrong here', colour: CLOUD_COLOURS.astray })
}

const cloudLayer: Layer = {
  id: 'fear-cloud',
  create:
    ({ marks, labels, orbit }) =>
    ({ cutYards }) => {
      const cloud = endingCloud.value
      if (!cloud) return
      const pixels = (at: Vec3, count: number): number => count * Math.abs(orbit.yardsPerPixel(at))
      for (const { position, isAstray } of cloud.endings) {
        if (position[1] > cutYards) continue
        const colour = isAstray ? CLOUD_COLOURS.astray : CLOUD_COLOURS.ending
        // Most fears indoors end at a wall, which would hide them.
        marks.ring(position, pixels(position, DOT_PIXELS / 2), {
          colour,
          alpha: 0.6,
          widthPixels: 2 * DOT_PIXELS,
          throughWalls: true,
        })
      }
      marks.ring(cloud.from, pixels(cloud.from, 7), {
        colour: MARK_COLOUR,
        widthPixels: 2,
        throughWalls: true,
      })
      labels.add({ at: cloud.from, text: 'feared here', colour: MARK_COLOUR })
    },
}

export const AUDIT_LAYERS: readonly Layer[] = [heatLayer, cloudLayer, regionLayer]
