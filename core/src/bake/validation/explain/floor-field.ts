import type { Vec3 } from '../../../space/index.ts'
import type { InspectedFloor, TileInspection } from '../../tiles/index.ts'

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const
const SLACK_YARDS = 1e-6

/** The stages that run before erosion. What they remove is an edge, which the agent's radius then widens. */
const MAKES_AN_EDGE = ['slope', 'ledge', 'headroom']

/** An inspected tile's floors, by column, and how they adjoin. */
export class FloorField {
  readonly #tile: TileInspection
  readonly #columns = new Map<string, InspectedFloor[]>()

  constructor(tile: TileInspection) {
    this.#tile = tile
    for (const floor of tile.floors) {
      const key = floor.cell.join()
      this.#columns.set(key, [...(this.#columns.get(key) ?? []), floor])
    }
  }

  /** The floor on top of the voxels that a point of the map's surface went into. */
  holding([x, y, z]: Vec3): InspectedFloor | undefined {
    const { cellSizeYards, cellHeightYards, tileCells, borderCells } = this.#tile.voxels
    const cellOf = (yards: number, tile: number): number =>
      Math.floor(yards / cellSizeYards) - tile * tileCells + borderCells
    const slack = cellHeightYards + cellSizeYards
    return this.#column(cellOf(x, this.#tile.x), cellOf(z, this.#tile.z))
      .filter(
        ({ position, thicknessYards }) =>
          y <= position[1] + slack && y >= position[1] - thicknessYards - slack,
      )
      .sort((a, b) => Math.abs(a.position[1] - y) - Math.abs(b.position[1] - y))[0]
  }

  /** The deepest drop to a neighbouring column, and the range of heights of the neighbours within `climbYards`. */
  stepsAround(floor: InspectedFloor, climbYards: number): { drop: number; spread: number } {
    const rises = this.#sidesOf(floor).map((column) => {
      const next = column.find((other) => this.#isOpenBetween(floor, other))
      const isWall =
        column.length > 0 &&
        column[0]!.position[1] - column[0]!.thicknessYards < floor.position[1] + this.#heightYards
      return next ? next.position[1] - floor.position[1] : isWall ? 0 : -Infinity
    })
    const steps = [0, ...rises.filter((rise) => Math.abs(rise) <= climbYards + SLACK_YARDS)]
    return { drop: -Math.min(0, ...rises), spread: Math.max(...steps) - Math.min(...steps) }
  }

  /** The nearest floor that has an edge, and the removed floor past that edge if it is not a wall. */
  nearestEdge(floor: InspectedFloor): { rim: InspectedFloor; beyond: InspectedFloor | undefined } {
    const seen = new Set([floor])
    for (const rim of seen) {
      const neighbours = this.#neighboursOf(rim)
      const beyond = neighbours.find((next) => MAKES_AN_EDGE.includes(next?.removedBy ?? ''))
      if (beyond ?? neighbours.includes(undefined)) return { rim, beyond: beyond ?? this.#stepAbove(rim) }
      for (const next of neighbours) seen.add(next!)
    }
    return { rim: floor, beyond: undefined }
  }

  /** The floors that hang together with this one, and met the same fate. */
  patchOf(floor: InspectedFloor): InspectedFloor[] {
    const patch = new Set([floor])
    for (const member of patch) {
      for (const next of this.#neighboursOf(member))
        if (next && next.removedBy === floor.removedBy) patch.add(next)
    }
    return [...patch]
  }

  get #heightYards(): number {
    return this.#tile.voxels.heightCells * this.#tile.voxels.cellHeightYards
  }

  /** On each side, the floor within a step of this one. */
  #neighboursOf(floor: InspectedFloor): (InspectedFloor | undefined)[] {
    const climbYards = this.#tile.voxels.climbCells * this.#tile.voxels.cellHeightYards + SLACK_YARDS
    return this.#sidesOf(floor).map((column) =>
      column.find(({ position }) => Math.abs(position[1] - floor.position[1]) <= climbYards),
    )
  }

  /** The lip of a step beside this floor that is too high to climb, and yet lower than the agent. */
  #stepAbove(floor: InspectedFloor): InspectedFloor | undefined {
    const isLip = ({ position, removedBy }: InspectedFloor): boolean =>
      removedBy === 'ledge' &&
      position[1] > floor.position[1] &&
      position[1] < floor.position[1] + this.#heightYards
    return this.#sidesOf(floor).flat().find(isLip)
  }

  #isOpenBetween(a: InspectedFloor, b: InspectedFloor): boolean {
    const ceiling = Math.min(a.position[1] + a.headroomYards, b.position[1] + b.headroomYards)
    return ceiling - Math.max(a.position[1], b.position[1]) >= this.#heightYards - SLACK_YARDS
  }

  #sidesOf({ cell: [x, z] }: InspectedFloor): InspectedFloor[][] {
    return SIDES.map(([dx, dz]) => this.#column(x + dx, z + dz))
  }

  #column(x: number, z: number): InspectedFloor[] {
    return this.#columns.get(`${x},${z}`) ?? []
  }
}
