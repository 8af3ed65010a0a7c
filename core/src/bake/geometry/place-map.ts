import { keepUsedVertices, type MapMesh } from '../../map/index.ts'
import { DroverError } from '../../problems/index.ts'
import type { MapEntry, UpAxis } from '../../project/index.ts'
import {
  boundsOf,
  radians,
  scale,
  toDetour,
  turnedAboutUp,
  type Axes,
  type Frame,
  type Matrix,
  type Vec3,
  type World,
} from '../../space/index.ts'
import { FLOOR_SIDE, STEPS_PER_YARD, type Block } from './block.ts'

export interface PlacedMap {
  readonly entry: MapEntry
  readonly mesh: MapMesh
}

export type Placement = Omit<MapEntry, 'file' | 'facing' | 'objects'>

/** The axes that a file's coordinates are in. A Z-up file is taken to be in a Z-up game's own frame. */
function axesOfFile(up: UpAxis, worldAxes: Axes): Axes {
  if (up === 'y') return 'y-up'
  return worldAxes === 'y-up' ? 'z-up' : worldAxes
}

/** From a file's coordinates to Detour's frame, in world units. */
export function placementOf(placement: Placement, { worldUnitsPerYard, axes }: World): Matrix {
  const { heightmap, mirror, position, turnDegrees, unitsPerYard = worldUnitsPerYard, up } = placement
  const factor = worldUnitsPerYard / unitsPerYard
  const [x, y, z]: Vec3 = heightmap
    ? scale([heightmap.widthYards, heightmap.heightYards, heightmap.depthYards], worldUnitsPerYard)
    : [factor, factor, factor]
  const column = (axis: Vec3): number[] => [
    ...turnedAboutUp(toDetour(axesOfFile(heightmap ? 'y' : up, axes), axis), radians(turnDegrees)),
    0,
  ]
  return [
    ...column([mirror ? -x : x, 0, 0]),
    ...column([0, y, 0]),
    ...column([0, 0, z]),
    ...toDetour(axes, position),
    1,
  ]
}

export function mapBlock(map: PlacedMap, frame: Frame): Block {
  requireHeightmapSize(map)
  const { indices, floorSides, runs } = chosenTriangles(map)
  const isWhole = indices.length === map.mesh.indices.length
  const positions = isWhole ? map.mesh.positions : keepUsedVertices(map.mesh.positions, indices)
  const vertices = placedVertices(positions, placementOf(map.entry, frame), frame)
  return { vertices, indices, floorSides, bounds: boundsOf(vertices), runs }
}

function placedVertices(positions: Float64Array, matrix: Matrix, frame: Frame): Float32Array {
  const vertices = new Float32Array(positions.length)
  const steps = STEPS_PER_YARD / frame.worldUnitsPerYard
  toDetour(frame.axes, frame.origin).forEach((origin, axis) => {
    const [x, y, z] = [matrix[axis]!, matrix[axis + 4]!, matrix[axis + 8]!]
    const shift = matrix[axis + 12]! - origin
    for (let at = 0; at < positions.length; at += 3) {
      const placed = x * positions[at]! + y * positions[at + 1]! + z * positions[at + 2]! + shift
      vertices[at + axis] = Math.round(placed * steps) / STEPS_PER_YARD + 0
    }
  })
  return vertices
}

/** An object that is left out keeps an empty run, so that it can still be listed. */
function chosenTriangles({ entry, mesh }: PlacedMap): Pick<Block, 'indices' | 'floorSides' | 'runs'> {
  const settings = new Map(entry.objects.map((object) => [object.name, object]))
  const indices = new Uint32Array(mesh.indices.length)
  const floorSides = new Uint8Array(mesh.twoSided.length)
  let [read, written] = [0, 0]

  const runs = (mesh.objects ?? [{ name: '', end: floorSides.length }]).map(({ name, end }) => {
    const { baked = true, walkable = true } = settings.get(name) ?? {}
    const start = written
    if (baked) {
      written += end - read
      indices.set(mesh.indices.subarray(read * 3, end * 3), start * 3)
      if (!walkable) floorSides.fill(FLOOR_SIDE.neither, start, written)
      else if (entry.facing === 'both') floorSides.fill(FLOOR_SIDE.both, start, written)
      else floorSides.set(mesh.twoSided.subarray(read, end), start)
    }
    read = end
    return { name, start, end: written }
  })
  // Mirroring turns every face over, so it undoes a flip and is undone by one.
  if ((entry.facing === 'flipped') !== entry.mirror) turnOver(indices)
  return { indices: indices.subarray(0, written * 3), floorSides: floorSides.subarray(0, written), runs }
}

function turnOver(indices: Uint32Array): void {
  for (let at = 0; at < indices.length; at += 3) {
    const second = indices[at + 1]!
    indices[at + 1] = indices[at + 2]!
    indices[at + 2] = second
  }
}

function requireHeightmapSize({ entry, mesh }: PlacedMap): void {
  const isHeightmap = mesh.hints?.isHeightmap ?? false
  if (isHeightmap === (entry.heightmap !== undefined)) return
  throw new DroverError({
    code: 'heightmap-size',
    file: entry.file,
    message: isHeightmap ? 'A heightmap does not say how large it is.' : 'This map is not a heightmap.',
    remedy: isHeightmap
      ? 'Give its entry in drover.json a "heightmap" with widthYards, depthYards and heightYards.'
      : 'Remove "heightmap" from its entry in drover.json, and scale it with "unitsPerYard".',
  })
}
