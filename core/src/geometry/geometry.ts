import type { MapMesh } from '../map/index.ts'
import { coordinates, DroverError, figure } from '../problems/index.ts'
import { PROJECT_FILE, type MapEntry, type Project, type UpAxis } from '../project/index.ts'
import { boundsOf, fromDetour, mapBounds, subtract, toDetour, toWorld } from '../space/index.ts'
import type { Axes, Bounds, Frame, Vec3 } from '../space/index.ts'

/** What a triangle can be to the bake. Each is solid; they differ in which side of it can be floor. */
export const FLOOR_SIDE = { front: 0, both: 1, neither: 2 } as const

/** Every triangle of a level, in the local frame: what is baked, drawn and collided with. */
export interface Geometry {
  readonly frame: Frame
  readonly vertices: Float32Array
  /** Three a triangle, counter-clockwise seen from the front. */
  readonly indices: Uint32Array
  /** One `FLOOR_SIDE` a triangle. */
  readonly floorSides: Uint8Array
  readonly bounds: Bounds
  /** For each of the project's maps, the first triangle that is not its own nor an earlier map's. */
  readonly mapEnds: readonly number[]
}

export interface PlacedMap {
  readonly entry: MapEntry
  readonly mesh: MapMesh
}

/** Vertices are rounded to this lattice, so that a level saved in another unit gives the same voxels. */
const STEPS_PER_YARD = 4096

/** Beyond this, 32-bit coordinates about the origin are too coarse for Detour to join tiles reliably. */
const FARTHEST_ORIGIN_YARDS = 10_000

/** The axes that a file's coordinates are in. A Z-up file is taken to be in a Z-up game's own frame. */
export function axesOfFile(up: UpAxis, worldAxes: Axes): Axes {
  if (up === 'y') return 'y-up'
  return worldAxes === 'y-up' ? 'z-up' : worldAxes
}

/** The corner, in world coordinates, at which a map's tile grid starts: its minimum in Detour's frame. */
export function gridOriginOf(fileBounds: Bounds, up: UpAxis, axes: Axes): Vec3 {
  return fromDetour(axes, mapBounds(fileBounds, (point) => toDetour(axesOfFile(up, axes), point)).min)
}

export function buildGeometry(
  { world, bake }: Pick<Project, 'world' | 'bake'>,
  maps: readonly PlacedMap[],
): Geometry {
  const [first] = maps
  if (!first) {
    const remedy = 'Import one: File > Import map in the studio, or drover new with --map.'
    throw new DroverError({
      code: 'no-map',
      file: PROJECT_FILE,
      path: ['maps'],
      message: 'The project has no map.',
      remedy,
    })
  }
  const origin = bake.gridOrigin ?? gridOriginOf(boundsOf(first.mesh.positions), first.entry.up, world.axes)
  const frame: Frame = { ...world, origin }

  const total = (size: (mesh: MapMesh) => number): number =>
    maps.reduce((sum, { mesh }) => sum + size(mesh), 0)
  const vertices = new Float32Array(total((mesh) => mesh.positions.length))
  const indices = new Uint32Array(total((mesh) => mesh.indices.length))
  const floorSides = new Uint8Array(indices.length / 3)

  const mapEnds: number[] = []
  let [vertexStart, indexStart] = [0, 0]
  for (const map of maps) {
    placeVertices(map, frame, vertices.subarray(vertexStart))
    placeTriangles(map, vertexStart / 3, indices.subarray(indexStart), floorSides.subarray(indexStart / 3))
    vertexStart += map.mesh.positions.length
    indexStart += map.mesh.indices.length
    mapEnds.push(indexStart / 3)
  }

  const geometry = { frame, vertices, indices, floorSides, bounds: boundsOf(vertices), mapEnds }
  requireNearOrigin(geometry)
  return geometry
}

/** The index, in the project's `maps`, of the map that a triangle came from. */
export const mapOf = ({ mapEnds }: Geometry, triangle: number): number =>
  mapEnds.findIndex((end) => triangle < end)

function placeVertices({ entry, mesh: { positions } }: PlacedMap, frame: Frame, out: Float32Array): void {
  const origin = toDetour(frame.axes, frame.origin)
  const steps = STEPS_PER_YARD / frame.worldUnitsPerYard
  // Turning the axis numbers themselves shows which axis of the file, and which sign, each local axis takes.
  toDetour(axesOfFile(entry.up, frame.axes), [1, 2, 3]).forEach((signedAxis, axis) => {
    const [from, sign, shift] = [Math.abs(signedAxis) - 1, Math.sign(signedAxis), origin[axis]!]
    for (let at = 0; at < positions.length; at += 3) {
      out[at + axis] = Math.round((sign * positions[at + from]! - shift) * steps) / STEPS_PER_YARD + 0
    }
  })
}

function placeTriangles(
  { entry, mesh }: PlacedMap,
  firstVertex: number,
  indices: Uint32Array,
  floorSides: Uint8Array,
): void {
  const [second, third] = entry.facing === 'flipped' ? [2, 1] : [1, 2]
  for (let at = 0; at < mesh.indices.length; at += 3) {
    indices[at] = firstVertex + mesh.indices[at]!
    indices[at + 1] = firstVertex + mesh.indices[at + second]!
    indices[at + 2] = firstVertex + mesh.indices[at + third]!
  }
  if (entry.facing === 'both') floorSides.fill(FLOOR_SIDE.both, 0, mesh.twoSided.length)
  else floorSides.set(mesh.twoSided)
}

function requireNearOrigin({ frame, bounds }: Geometry): void {
  const gapYards = Math.max(...bounds.min, ...subtract([0, 0, 0], bounds.max))
  if (gapYards <= FARTHEST_ORIGIN_YARDS) return
  throw new DroverError({
    code: 'grid-origin-far',
    file: PROJECT_FILE,
    path: ['bake', 'gridOrigin'],
    message: `The tile grid starts ${figure(gapYards, 0)} yd from the map, too far to bake precisely.`,
    remedy: `Remove bake.gridOrigin, or set it near ${coordinates(toWorld(frame, bounds.min))}.`,
  })
}
