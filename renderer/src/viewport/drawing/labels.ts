import type { Vec3 } from '@drover/core/internal/space'
import type { Orbit } from '../orbit.ts'

export interface Label {
  /** The label sits just above this point. */
  readonly at: Vec3
  readonly text: string
  readonly colour: string
  /** Follows the text, in the colour. Without it, the text itself is coloured. */
  readonly detail?: string
  /** Puts it below the point instead. */
  readonly hangs?: boolean
  /** Room for what is drawn at the point. */
  readonly gapPixels?: number
  /** It is left out, not moved, where it would cover another. */
  readonly yields?: boolean
}

interface Box {
  x: number
  y: number
  readonly width: number
}

const FONT = '500 10px "Inter Variable", system-ui, sans-serif'
const HEIGHT_PIXELS = 15
const PADDING_PIXELS = 4
/** In a crowd, labels beyond these would hide what they name. Those added first are kept. */
const MOST_LABELS = 60
const MOST_STACKED = 10

/** Text over the scene, on a canvas of its own so that it stays sharp and is never behind a wall. */
export class Labels {
  readonly #context: CanvasRenderingContext2D
  readonly #orbit: Orbit
  readonly #labels: Label[] = []
  readonly #keptClear: Box[] = []

  constructor(canvas: HTMLCanvasElement, orbit: Orbit) {
    this.#context = canvas.getContext('2d')!
    this.#orbit = orbit
  }

  add(label: Label): void {
    this.#labels.push(label)
  }

  /** No label will cover what stands beneath this point. */
  keepClearBelow(point: Vec3): void {
    const pixel = this.#keptClear.length < MOST_LABELS && this.#orbit.project(point)
    if (pixel)
      this.#keptClear.push({ x: pixel[0] - HEIGHT_PIXELS / 2, y: Math.round(pixel[1]), width: HEIGHT_PIXELS })
  }

  flush(): void {
    const context = this.#context
    const { widthPixels, heightPixels } = this.#orbit
    // Setting the size also clears the canvas.
    Object.assign(context.canvas, {
      width: widthPixels * devicePixelRatio,
      height: heightPixels * devicePixelRatio,
    })
    context.scale(devicePixelRatio, devicePixelRatio)
    Object.assign(context, { font: FONT, textBaseline: 'middle' })

    const boxes = this.#keptClear.splice(0)
    const mostBoxes = boxes.length + MOST_LABELS
    for (const label of this.#labels.splice(0)) {
      const [x, y] = this.#orbit.project(label.at) ?? [-1, -1]
      if (x < 0 || y < 0 || x > widthPixels || y > heightPixels || boxes.length === mostBoxes) continue
      const width =
        context.measureText([label.text, label.detail].join(' ').trim()).width + 2 * PADDING_PIXELS
      const left = Math.max(0, Math.min(widthPixels - width, x - width / 2))
      const { gapPixels = 0 } = label
      const top = Math.round(label.hangs ? y + 2 + gapPixels : y - HEIGHT_PIXELS - 3 - gapPixels)
      const box = clearOf(boxes, { x: Math.round(left), y: top, width }, label.hangs ? 1 : -1)
      if (!box || (label.yields && box.y !== top)) continue
      boxes.push(box)
      this.#draw(label, box, [x, y])
    }
  }

  #draw({ text, detail, colour }: Label, { x, y, width }: Box, anchor: [number, number]): void {
    const context = this.#context
    const middle = y + HEIGHT_PIXELS / 2 + 0.5
    context.globalCompositeOperation = 'destination-over'
    context.fillStyle = colour
    context.fillRect(Math.round(anchor[0]), y + HEIGHT_PIXELS, 1, Math.max(0, anchor[1] - y - HEIGHT_PIXELS))
    context.globalCompositeOperation = 'source-over'

    context.fillStyle = 'rgb(16 18 23 / 0.86)'
    context.beginPath()
    context.roundRect(x, y, width, HEIGHT_PIXELS, 3)
    context.fill()
    context.fillStyle = detail ? '#ffffff' : colour
    context.fillText(text, x + PADDING_PIXELS, middle)
    context.fillStyle = colour
    if (detail) context.fillText(detail, x + PADDING_PIXELS + context.measureText(`${text} `).width, middle)
  }
}

/** The box, moved up or down past any that it would cover. */
function clearOf(others: readonly Box[], box: Box, direction: 1 | -1): Box | undefined {
  for (let tries = 0; tries < MOST_STACKED; tries++) {
    const covered = others.find(
      ({ x, y, width }) => x < box.x + box.width && box.x < x + width && Math.abs(y - box.y) <= HEIGHT_PIXELS,
    )
    if (!covered) return box
    box.y = covered.y + direction * (HEIGHT_PIXELS + 1)
  }
  return undefined
}
