import type { Vec3 } from '@drover/core/internal/space'
import type { Pixel } from '../../state/level/editor.ts'
import type { Orbit } from '../orbit.ts'

export type Knob = 'round' | 'square' | 'diamond'

const EDGE_COLOUR = '#101217'
/** Keeps a line apart from ground of its own colour. */
const HALO = { shadowColor: EDGE_COLOUR, shadowBlur: 3 }
const HEAD_PIXELS = 11

/** Pins, gizmos and the like for one frame. They keep their size on the screen, and nothing hides them. */
export class Overlay {
  readonly #context: CanvasRenderingContext2D
  readonly #orbit: Orbit
  readonly #strokes: ((context: CanvasRenderingContext2D) => void)[] = []

  constructor(canvas: HTMLCanvasElement, orbit: Orbit) {
    this.#context = canvas.getContext('2d')!
    this.#orbit = orbit
  }

  knob(at: Vec3, shape: Knob, colour: string, radiusPixels = 5): void {
    this.#add([at], colour, (context, [pixel]) => {
      context.translate(...pixel!)
      if (shape === 'diamond') context.rotate(Math.PI / 4)
      const side = radiusPixels * (shape === 'round' ? 2 : 1.7)
      context.roundRect(-side / 2, -side / 2, side, side, shape === 'round' ? radiusPixels : 1)
      context.fill()
      Object.assign(context, { strokeStyle: EDGE_COLOUR, lineWidth: 1.5 })
      context.stroke()
    })
  }

  path(points: readonly Vec3[], colour: string, lineWidth = 2): void {
    this.#add(points, colour, (context, pixels) => {
      for (const pixel of pixels) context.lineTo(...pixel)
      Object.assign(context, { lineWidth, ...HALO })
      context.stroke()
    })
  }

  /** The tip of an arrow that comes from `from`, and a letter beyond it. */
  head(from: Vec3, to: Vec3, colour: string, letter = ''): void {
    this.#add([from, to], colour, (context, [tail, tip]) => {
      const angle = Math.atan2(tip![1] - tail![1], tip![0] - tail![0])
      context.translate(...tip!)
      Object.assign(context, { textAlign: 'center', ...HALO })
      context.fillText(letter, Math.cos(angle) * HEAD_PIXELS, Math.sin(angle) * HEAD_PIXELS)
      context.rotate(angle)
      context.moveTo(2, 0)
      context.lineTo(-HEAD_PIXELS, HEAD_PIXELS / 2.2)
      context.lineTo(-HEAD_PIXELS, -HEAD_PIXELS / 2.2)
      context.fill()
    })
  }

  rectangle([x0, y0]: Pixel, [x1, y1]: Pixel, colour: string): void {
    this.#add([], colour, (context) => {
      context.strokeRect(x0, y0, x1 - x0, y1 - y0)
      context.globalAlpha = 0.12
      context.fillRect(x0, y0, x1 - x0, y1 - y0)
    })
  }

  /** Draws over the labels, whose own flush has cleared the canvas. */
  flush(): void {
    for (const stroke of this.#strokes.splice(0)) {
      this.#context.save()
      this.#context.beginPath()
      stroke(this.#context)
      this.#context.restore()
    }
  }

  #add(
    points: readonly Vec3[],
    colour: string,
    draw: (context: CanvasRenderingContext2D, pixels: Pixel[]) => void,
  ): void {
    const pixels = points.map((point) => this.#orbit.project(point))
    if (!pixels.every((pixel) => pixel !== undefined)) return
    this.#strokes.push((context) =>
      draw(Object.assign(context, { fillStyle: colour, strokeStyle: colour }), pixels),
    )
  }
}
