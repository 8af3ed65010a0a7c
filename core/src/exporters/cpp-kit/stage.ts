// Where the kit's example plays, so that its recording can be reviewed on the project's own level.
import type { Bake } from '../../bake/tiles/index.ts'
import { surfaceOf } from '../../runtime/navigation/index.ts'
import {
  add,
  cross,
  groundDistance,
  scale,
  subtract,
  toShownWorld,
  vertexAt,
  type Axes,
  type Frame,
  type Vec3,
} from '../../space/index.ts'

/** In the local frame. It lies in the plane that `normal` is at right angles to. */
interface Disc {
  readonly centre: Vec3
  readonly radiusYards: number
  readonly normal: Vec3
}

const CPP_AXES: Record<Axes, string> = { 'y-up': 'YUp', 'z-up': 'ZUp', wow: 'Wow' }
const OPEN_GROUND: Disc = { centre: [0, 0, 0], radiusYards: 20, normal: [0, 1, 0] }

/** The header, with its four values set for a level, or without one for open ground at the origin. */
export function placedStage(header: string, world: Omit<Frame, 'origin'>, bake: Bake | undefined): string {
  const found = bake && widestDisc(surfaceOf(bake.agents[0]!.data.tiles).triangles)
  const { centre, radiusYards, normal } = found ?? OPEN_GROUND
  const atZero: Frame = { ...world, origin: [0, 0, 0] }
  const radius = (x: number, z: number): Vec3 =>
    toShownWorld(atZero, scale([x, -(normal[0] * x + normal[2] * z) / normal[1], z], radiusYards))
  const values: Record<string, readonly unknown[]> = {
    kWorld: [`drover::Axes::${CPP_AXES[world.axes]}`, world.worldUnitsPerYard],
    kCentre: toShownWorld(found ? bake.geometry.frame : atZero, centre),
    kRight: radius(1, 0),
    kAhead: radius(0, 1),
  }
  return header.replace(/(k\w+)\{.*\}/g, (_, name: string) => `${name}{${values[name]!.join(', ')}}`)
}

/** Within one triangle, so that it is flat and has nothing on it, whatever the level is like. */
function widestDisc(triangles: Float32Array): Disc | undefined {
  let widest: Disc | undefined
  for (let corner = 0; corner < triangles.length / 3; corner += 3) {
    const disc = discIn(
      vertexAt(triangles, corner),
      vertexAt(triangles, corner + 1),
      vertexAt(triangles, corner + 2),
    )
    if (disc.radiusYards > (widest?.radiusYards ?? 0)) widest = disc
  }
  return widest
}

/** The inscribed circle, as seen from above. */
function discIn(a: Vec3, b: Vec3, c: Vec3): Disc {
  const [acrossA, acrossB, acrossC] = [groundDistance(b, c), groundDistance(c, a), groundDistance(a, b)]
  const perimeter = acrossA + acrossB + acrossC
  const normal = cross(subtract(b, a), subtract(c, a))
  const weighted = add(add(scale(a, acrossA), scale(b, acrossB)), scale(c, acrossC))
  return { centre: scale(weighted, 1 / perimeter), radiusYards: Math.abs(normal[1]) / perimeter, normal }
}
