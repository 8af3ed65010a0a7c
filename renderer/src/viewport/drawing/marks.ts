import type { Vec3 } from '@drover/core/internal/space'
import { Instances } from './instances.ts'
import type { Drawable, Look, Painter } from './painter.ts'
import { lathe, QUAD, rgb } from './shapes.ts'

export interface Pen {
  readonly colour: string
  readonly alpha?: number
  readonly widthPixels: number
  readonly throughWalls?: boolean
}

const FLAT_TINT = 'void main() { gl_FragColor = tint; }'
const RING_SIDES = 96
const UNUSED: Vec3 = [0, 0, 0]

// WebGL draws lines only one pixel wide, so each is a ribbon turned to the eye.
const STROKE: Look = {
  blendOrder: 5,
  fragment: FLAT_TINT,
  vertex: `void main() {
    vec3 point = mix(world0.xyz, world1.xyz, position.x);
    vec3 aside = normalize(cross(world1.xyz - world0.xyz, eye - point));
    tint = world2;
    put(point + aside * position.y * world0.w * 0.5 * radiansPerPixel * distance(eye, point), 0.9);
  }`,
}

const RING: Look = {
  blendOrder: 4,
  fragment: FLAT_TINT,
  vertex: `void main() {
    tint = world2;
    vec3 outward = vec3(position.x, 0.0, position.z);
    vec3 point = world0.xyz + outward * mix(world1.x, world1.y, position.y);
    put(point + outward * (position.y - 0.5) * world0.w * radiansPerPixel * distance(eye, point), 0.7);
  }`,
}

const FILL: Look = {
  blendOrder: 4,
  fragment: FLAT_TINT,
  vertex: `void main() {
    tint = world3;
    put(mat3(world0.xyz, world1.xyz, world2.xyz) * position, 0.6);
  }`,
}

type Batch = 'strokes' | 'strokesThroughWalls' | 'rings' | 'ringsThroughWalls' | 'fills'

/** Lines, rings, discs and triangles for one frame. However many there are, they cost one draw call a kind. */
export class Marks {
  readonly #batches: Record<Batch, { drawable: Drawable; data: Instances }>

  constructor(painter: Painter) {
    const band = lathe(
      [
        [1, 0],
        [1, 1],
      ],
      RING_SIDES,
    )
    this.#batches = {
      strokes: { drawable: painter.create(STROKE, QUAD), data: new Instances() },
      strokesThroughWalls: {
        drawable: painter.create({ ...STROKE, throughWalls: true }, QUAD),
        data: new Instances(),
      },
      fills: {
        drawable: painter.create(FILL, {
          positions: Float32Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1),
          indices: Uint32Array.of(0, 1, 2),
        }),
        data: new Instances(),
      },
      rings: { drawable: painter.create(RING, band), data: new Instances() },
      ringsThroughWalls: {
        drawable: painter.create({ ...RING, throughWalls: true }, band),
        data: new Instances(),
      },
    }
  }

  line(from: Vec3, to: Vec3, { colour, alpha = 1, widthPixels, throughWalls }: Pen): void {
    const { data } = this.#batches[throughWalls ? 'strokesThroughWalls' : 'strokes']
    data.add(from, widthPixels).add(to, 0).add(rgb(colour), alpha).add(UNUSED, 0)
  }

  ring(centre: Vec3, radiusYards: number, pen: Pen): void {
    this.#band(centre, radiusYards, radiusYards, pen)
  }

  disc(centre: Vec3, radiusYards: number, colour: string, alpha: number): void {
    this.#band(centre, 0, radiusYards, { colour, alpha, widthPixels: 0 })
  }

  triangle(a: Vec3, b: Vec3, c: Vec3, colour: string, alpha: number): void {
    this.#batches.fills.data.add(a, 0).add(b, 0).add(c, 0).add(rgb(colour), alpha)
  }

  flush(): void {
    for (const { drawable, data } of Object.values(this.#batches)) drawable.drawEach(data.take())
  }

  #band(centre: Vec3, innerYards: number, outerYards: number, pen: Pen): void {
    const { colour, alpha = 1, widthPixels, throughWalls } = pen
    const { data } = this.#batches[throughWalls ? 'ringsThroughWalls' : 'rings']
    data.add(centre, widthPixels).add([innerYards, outerYards, 0], 0).add(rgb(colour), alpha).add(UNUSED, 0)
  }
}
