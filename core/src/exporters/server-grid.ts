// TrinityCore's and AzerothCore's world: Z up, in yards, and 64 by 64 grid tiles about the origin.
import { coordinates, DroverError } from '../problems/index.ts'
import { PROJECT_FILE } from '../project/index.ts'
import type { JsonPath } from '../settings/index.ts'
import { fromDetour, scale, type Vec3, type World } from '../space/index.ts'
import { warn, type ExportInput } from './exporter.ts'

export const GRID_YARDS = 1600 / 3
const GRID_SIDE = 64

/** A Y-up project is taken to be in Detour's frame, as the generators' own debug meshes are. */
export function onServer({ axes, worldUnitsPerYard }: World, position: Vec3): Vec3 {
  return scale(axes === 'y-up' ? fromDetour('wow', position) : position, 1 / worldUnitsPerYard)
}

/** `path` is that of the markup in the project, for the error. */
export function gridTileOf(position: Vec3, path: JsonPath): { gx: number; gy: number } {
  const [gx, gy] = position.map((yards) => Math.floor(GRID_SIDE / 2 - yards / GRID_YARDS)) as [number, number]
  if (Math.min(gx, gy) >= 0 && Math.max(gx, gy) < GRID_SIDE) return { gx, gy }
  throw new DroverError({
    code: 'off-server-map',
    file: PROJECT_FILE,
    path,
    message: `${coordinates(position)} is beyond the edge of a server's map.`,
    remedy: "Check the project's unit, and where the map is placed.",
  })
}

/** For an export that names places, and so must say which map they are on. */
export function requireMapId(input: ExportInput, subject: string): number {
  if (input.mapId === undefined) {
    throw new DroverError({
      code: 'no-map-id',
      message: `A server keeps ${subject} by the number of their map.`,
      remedy: 'Give the map id (--map-id on the command line), such as 529 for Arathi Basin.',
    })
  }
  return input.mapId
}

/** For an export that writes places. */
export function warnOfAxes(input: ExportInput): void {
  if (input.project.world.axes === 'y-up') {
    warn(input, {
      code: 'not-server-axes',
      message: "The project is Y up, so its x, y and z are written as the server's Y, Z and X.",
      remedy: "Import the map with the axes wow to work in the server's own coordinates.",
    })
  }
}
