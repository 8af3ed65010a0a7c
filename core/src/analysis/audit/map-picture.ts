// The navmesh from above, as a PNG: its size does not grow with the map's.
import { encode } from 'fast-png'
import { boundsOf, vertexAt, type Vec3 } from '../../space/index.ts'
import type { FearAudit } from './audit-fear.ts'
import { heatScaleOf } from './heat-scale.ts'
import type { FaultKind } from './kinds.ts'

type Pixel = readonly [x: number, y: number]

export interface MapView {
  readonly width: number
  readonly height: number
  readonly pixelsPerYard: number
  /** From the local frame. */
  pixelOf(point: Vec3): Pixel
}

const MOST = { width: 1100, height: 760 }
const MARGIN_PIXELS = 36
export const GROUND_COLOUR = '#39424e'
const [BACKGROUND, GROUND, EDGE] = [0, 1, 2]
const BASE_COLOURS = ['#14171c', GROUND_COLOUR, '#aab6c4']

export function mapViewOf({ sampling }: FearAudit): MapView {
  const { min, max } = boundsOf(sampling.triangles)
  const [acrossYards, downYards] = [max[0] - min[0], max[2] - min[2]]
  const pixelsPerYard = Math.min(
    (MOST.width - 2 * MARGIN_PIXELS) / acrossYards,
    (MOST.height - 2 * MARGIN_PIXELS) / downYards,
  )
  const left = (MOST.width - acrossYards * pixelsPerYard) / 2
  return {
    width: MOST.width,
    height: Math.ceil(downYards * pixelsPerYard) + 2 * MARGIN_PIXELS,
    pixelsPerYard,
    pixelOf: ([x, , z]) => [
      left + (x - min[0]) * pixelsPerYard,
      MARGIN_PIXELS + (z - min[2]) * pixelsPerYard,
    ],
  }
}

/** Where floors overlap, the worst shows. */
export function heatPicture(audit: FearAudit, kind: FaultKind, view: MapView): Uint8Array {
  const { triangles, spotOfTriangle } = audit.sampling
  const { width, height } = view
  const scale = heatScaleOf(audit, kind)
  const data = new Uint8Array(width * height).fill(BACKGROUND)
  const pixel = (list: Float32Array, index: number): Pixel => view.pixelOf(vertexAt(list, index))

  spotOfTriangle.forEach((spot, triangle) => {
    const step = scale.stepOf(audit.heat[kind][spot]!)
    const colour = step < 0 ? GROUND : BASE_COLOURS.length + step
    const corner = (index: number): Pixel => pixel(triangles, triangle * 3 + index)
    fill([corner(0), corner(1), corner(2)], (x, y) => {
      data[y * width + x] = Math.max(data[y * width + x]!, colour)
    })
  })
  for (let end = 0; end < audit.borders.length / 3; end += 2)
    trace(pixel(audit.borders, end), pixel(audit.borders, end + 1), (x, y) => {
      // An edge may run on beyond an audit's region.
      if (x >= 0 && x < width) data[y * width + x] = EDGE
    })

  const palette = [...BASE_COLOURS, ...scale.steps.map(({ colour }) => colour)].map((colour) =>
    [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)),
  )
  return encode({ width, height, data, channels: 1, depth: 8, palette })
}

type Plot = (x: number, y: number) => unknown

function fill([a, b, c]: readonly [Pixel, Pixel, Pixel], plot: Plot): void {
  const [left, right] = [Math.min(a[0], b[0], c[0]), Math.max(a[0], b[0], c[0])]
  const [top, bottom] = [Math.min(a[1], b[1], c[1]), Math.max(a[1], b[1], c[1])]
  const isWithin = (from: Pixel, to: Pixel, x: number, y: number): boolean =>
    (to[0] - from[0]) * (y + 0.5 - from[1]) - (to[1] - from[1]) * (x + 0.5 - from[0]) <= 1e-3
  for (let y = Math.floor(top); y <= bottom; y++) {
    for (let x = Math.floor(left); x <= right; x++)
      if (isWithin(a, b, x, y) && isWithin(b, c, x, y) && isWithin(c, a, x, y)) plot(x, y)
  }
}

function trace([x0, y0]: Pixel, [x1, y1]: Pixel, plot: Plot): void {
  const steps = Math.max(1, Math.ceil(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0))))
  for (let step = 0; step <= steps; step++)
    plot(Math.floor(x0 + ((x1 - x0) * step) / steps), Math.floor(y0 + ((y1 - y0) * step) / steps))
}
