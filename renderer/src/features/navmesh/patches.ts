// Ground in several colours, each with its name: what a view draws, and what its legend says.
import {
  BAKE_STAGES,
  type BakeStage,
  type NavMeshChange,
  type TileInspection,
} from '@drover/core/internal/bake/tiles'
import { counted } from '@drover/core/internal/problems'
import { footprintOf, type NavMeshSurface } from '@drover/core/internal/runtime/navigation'
import { vertexAt } from '@drover/core/internal/space'
import type { BakedAgent } from '../../state/results/navmesh.ts'
import { NAVMESH_COLOUR, TONES } from '../../state/source-colours.ts'
import type { TerrainKey } from '../../viewport/terrains.ts'

export interface Patch {
  readonly name: string
  readonly colour: string
  /** Nine numbers a triangle, in the local frame. */
  readonly triangles: Float32Array
}

type Key = Omit<Patch, 'triangles'>

const PALETTE = ['#f2a33c', '#e060c8', '#9bd84a', '#a58bff', '#ff6b5e', '#3fd6c0']
const NAMED_ISLANDS = 4

const colourOf = (index: number): string => PALETTE[index % PALETTE.length]!

export function squareYardsOf({ triangles }: Patch): number {
  let sum = 0
  for (let corner = 0; corner < triangles.length / 3; corner += 3)
    sum += footprintOf([0, 1, 2].map((next) => vertexAt(triangles, corner + next)))
  return sum
}

/** Coloured so that no two neighbours are alike. */
export function tilePatches({ surface, tiles }: BakedAgent): Patch[] {
  const keys = ['Even x, even z', 'Odd x, even z', 'Even x, odd z', 'Odd x, odd z'].map((name, index) => ({
    name,
    colour: colourOf(index),
  }))
  return split(surface, keys, (triangle) => {
    const { x, z } = tiles[surface.tiles[triangle]!]!
    return (x & 1) + 2 * (z & 1)
  })
}

export function areaPatches(
  surface: NavMeshSurface,
  areas: readonly { id: string; cost: number }[],
): Patch[] {
  const keys = areas.map(({ id, cost }, index) => ({ name: `${id}, cost ×${cost}`, colour: colourOf(index) }))
  return split(
    surface,
    [{ name: 'Plain ground', colour: NAVMESH_COLOUR }, ...keys],
    // An opened navmesh has area ids of its own.
    (triangle) => (surface.areas[triangle]! > keys.length ? 0 : surface.areas[triangle]!),
  )
}

export function terrainPatches(surface: NavMeshSurface, terrains: readonly TerrainKey[]): Patch[] {
  const keys = terrains.map(({ name, colour }) => ({ name, colour }))
  return split(
    surface,
    [{ name: 'ground', colour: NAVMESH_COLOUR }, ...keys],
    (triangle) => terrains.findIndex(({ area }) => area === surface.areas[triangle]) + 1,
  )
}

/** The largest islands have a colour each, and the rest share one. */
export function islandPatches(surface: NavMeshSurface, numbers: Uint32Array): Patch[] {
  const sizes = new Map<number, number>()
  numbers.forEach((island, triangle) => {
    const corners = [0, 1, 2].map((corner) => vertexAt(surface.triangles, triangle * 3 + corner))
    if (island > 0) sizes.set(island, (sizes.get(island) ?? 0) + footprintOf(corners))
  })
  const largest = [...sizes.keys()].sort((a, b) => sizes.get(b)! - sizes.get(a)!).slice(0, NAMED_ISLANDS)
  const keys = [
    { name: 'Reachable', colour: NAVMESH_COLOUR },
    ...largest.map((_, rank) => ({ name: `Island ${rank + 1}`, colour: colourOf(rank) })),
    { name: counted(sizes.size - largest.length, 'smaller island'), colour: colourOf(NAMED_ISLANDS) },
  ]
  const slots = [0, ...largest]
  return split(surface, keys, (triangle) =>
    slots.includes(numbers[triangle]!) ? slots.indexOf(numbers[triangle]!) : slots.length,
  )
}

export const changePatches = ({ gained, lost }: NavMeshChange): Patch[] => [
  { name: 'Gained', colour: TONES.good, triangles: gained.triangles },
  { name: 'Lost', colour: TONES.error, triangles: lost.triangles },
]

/** The tile's voxels as they stand after `stage`. */
export function stagePatches({ floors, voxels }: TileInspection, stage: BakeStage): Patch[] {
  const orderOf = (named: BakeStage): number => BAKE_STAGES.findIndex((other) => other.stage === named)
  const keys = [
    { name: 'Removed earlier', colour: '#2a2d36' },
    { name: 'Removed by this stage', colour: TONES.error },
    { name: 'Still floor', colour: NAVMESH_COLOUR },
  ]
  const lists = keys.map((): number[] => [])
  const half = voxels.cellSizeYards / 2
  for (const { position, removedBy } of floors) {
    const [x, y, z] = position
    const [x0, x1, z0, z1] = [x - half, x + half, z - half, z + half]
    const slot = removedBy ? 1 + Math.sign(orderOf(removedBy) - orderOf(stage)) : 2
    lists[slot]!.push(x0, y, z0, x0, y, z1, x1, y, z1, x0, y, z0, x1, y, z1, x1, y, z0)
  }
  return keys.map((key, slot) => ({ ...key, triangles: Float32Array.from(lists[slot]!) }))
}

function split(
  { triangles }: NavMeshSurface,
  keys: readonly Key[],
  slotOf: (triangle: number) => number,
): Patch[] {
  const lists = keys.map((): number[] => [])
  for (let at = 0; at < triangles.length; at += 9)
    lists[slotOf(at / 9)]!.push(...triangles.subarray(at, at + 9))
  return keys.flatMap((key, slot) =>
    lists[slot]!.length > 0 ? { ...key, triangles: Float32Array.from(lists[slot]!) } : [],
  )
}
