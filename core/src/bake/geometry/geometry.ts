import type { MapMesh } from '../../map/index.ts'
import { coordinates, DroverError, figure } from '../../problems/index.ts'
import { PROJECT_FILE, type MapEntry, type Piece, type Project } from '../../project/index.ts'
import {
  boundsOf,
  fromDetour,
  subtract,
  toWorld,
  transformBounds,
  type Bounds,
  type Frame,
  type Vec3,
  type World,
} from '../../space/index.ts'
import type { Block, TriangleRun } from './block.ts'
import { joinedTriangles } from './join-triangles.ts'
import { pieceBlock } from './pieces.ts'
import { mapBlock, placementOf, type PlacedMap, type Placement } from './place-map.ts'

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
  /** For each map, a number that is the same in two geometries only if its triangles are. */
  readonly mapStamps: readonly number[]
  /** In order: the maps' objects, then the pieces. An object may have several; one that is left out, empty ones. */
  readonly parts: readonly Part[]
}

export interface Part extends TriangleRun {
  /** `navmesh` is an opened one's own surface, where there is no map. */
  readonly list: 'maps' | 'pieces' | 'navmesh'
  /** In that list of the project. */
  readonly index: number
  /** The object's name, which may be empty, or the piece's id. */
  readonly name: string
}

/** Beyond this, 32-bit coordinates about the origin are too coarse for Detour to join tiles reliably. */
const FARTHEST_ORIGIN_YARDS = 10_000

/** Each mesh as it was last placed, so that an edit to something else only copies it. */
const lastBlocks = new WeakMap<MapMesh, Map<string, Block>>()

/** The corner, in world coordinates, at which a map's tile grid starts: its minimum in Detour's frame. */
export function gridOriginOf(fileBounds: Bounds, placement: Placement, world: World): Vec3 {
  return fromDetour(world.axes, transformBounds(placementOf(placement, world), fileBounds).min)
}

/** All of a project that shapes its geometry, as plain data to compare. */
export function geometryInputsOf({ world, maps, pieces, bake, navmesh }: Project): unknown {
  return [world, maps.map(mapInputsOf), pieces, bake.gridOrigin, navmesh]
}

export function buildGeometry(
  { world, bake, pieces = [] }: Pick<Project, 'world' | 'bake'> & { readonly pieces?: readonly Piece[] },
  maps: readonly PlacedMap[],
): Geometry {
  const [first] = maps
  const origin =
    bake.gridOrigin ?? (first ? gridOriginOf(boundsOfMesh(first.mesh), first.entry, world) : [0, 0, 0])
  const frame: Frame = { ...world, origin }
  const blocks = [...mapBlocks(maps, frame), ...pieces.map((piece) => pieceBlock(piece, frame))]
  if (blocks.every(({ indices }) => indices.length === 0)) throw nothingToBuild(maps.length > 0)

  const geometry = { frame, ...joined(blocks, maps.length) }
  requireNearOrigin(geometry)
  return geometry
}

/** The index, in the project's `maps`, of the map that a triangle came from. It is -1 for a piece's. */
export const mapOf = ({ mapEnds }: Geometry, triangle: number): number =>
  mapEnds.findIndex((end) => triangle < end)

export const partOf = ({ parts }: Pick<Geometry, 'parts'>, triangle: number): Part | undefined =>
  parts.find(({ end }) => triangle < end)

/** Hiding an object changes only what is drawn. */
function mapInputsOf(entry: MapEntry): unknown {
  const shaping = entry.objects.filter(({ baked, walkable }) => !baked || !walkable)
  return { ...entry, objects: shaping.map(({ name, baked, walkable }) => [name, baked, walkable]) }
}

function mapBlocks(maps: readonly PlacedMap[], frame: Frame): Block[] {
  const kept = new Map(maps.map(({ mesh }) => [mesh, new Map<string, Block>()]))
  const blocks = maps.map((map) => {
    const key = JSON.stringify([mapInputsOf(map.entry), frame])
    const block = lastBlocks.get(map.mesh)?.get(key) ?? mapBlock(map, frame)
    kept.get(map.mesh)!.set(key, block)
    return block
  })
  for (const [mesh, placings] of kept) lastBlocks.set(mesh, placings)
  return blocks
}

function joined(blocks: readonly Block[], mapCount: number): Omit<Geometry, 'frame'> {
  const vertices = new Float32Array(blocks.reduce((sum, block) => sum + block.vertices.length, 0))
  const { indices, floorSides } = joinedTriangles(blocks)
  const parts: Part[] = []
  const ends: number[] = []

  let [firstVertex, firstTriangle] = [0, 0]
  blocks.forEach((block, at) => {
    vertices.set(block.vertices, firstVertex * 3)
    const [list, index] = at < mapCount ? (['maps', at] as const) : (['pieces', at - mapCount] as const)
    for (const { name, start, end } of block.runs)
      parts.push({ list, index, name, start: firstTriangle + start, end: firstTriangle + end })
    firstVertex += block.vertices.length / 3
    ends.push((firstTriangle += block.floorSides.length))
  })

  const corners = blocks.flatMap(({ vertices, bounds }) => (vertices.length ? [bounds.min, bounds.max] : []))
  const bounds = boundsOf(corners.flat())
  return {
    vertices,
    indices,
    floorSides,
    bounds,
    mapEnds: ends.slice(0, mapCount),
    mapStamps: blocks.slice(0, mapCount).map(stampOf),
    parts,
  }
}

const stamps = new WeakMap<Block, number>()
let lastStamp = 0

function stampOf(block: Block): number {
  if (!stamps.has(block)) stamps.set(block, ++lastStamp)
  return stamps.get(block)!
}

const meshBounds = new WeakMap<MapMesh, Bounds>()

function boundsOfMesh(mesh: MapMesh): Bounds {
  if (!meshBounds.has(mesh)) meshBounds.set(mesh, boundsOf(mesh.positions))
  return meshBounds.get(mesh)!
}

function nothingToBuild(hasMaps: boolean): DroverError {
  return new DroverError({
    code: 'no-map',
    file: PROJECT_FILE,
    path: ['maps'],
    message: hasMaps ? 'Every object is left out of the bake.' : 'The project has no map.',
    remedy: hasMaps
      ? 'Turn "baked" back on for one of them.'
      : 'Import one (File > Import map in the studio, or drover new with --map), or add a piece.',
  })
}

function requireNearOrigin({ frame, bounds }: Geometry): void {
  const gapYards = Math.max(...bounds.min, ...subtract([0, 0, 0], bounds.max))
  if (gapYards <= FARTHEST_ORIGIN_YARDS) return
  throw new DroverError({
    code: 'grid-origin-far',
    file: PROJECT_FILE,
    path: ['bake', 'gridOrigin'],
    message: `The tile grid starts ${figure(gapYards, 0)} yd from the map, too far to bake precisely.`,
    remedy: `Set bake.gridOrigin near ${coordinates(toWorld(frame, bounds.min))}.`,
  })
}
