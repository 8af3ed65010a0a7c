// Small levels of our own, and the real maps, for tests alone.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { buildGeometry, meshOf, type Geometry, type Solid } from '../bake/geometry/index.ts'
import { Baker, inlineBakers, type AgentBake } from '../bake/tiles/index.ts'
import { readMap, type MapMesh } from '../map/index.ts'
import { projectFormat, type Project } from '../project/index.ts'
import { Collision } from '../runtime/collision/index.ts'
import { assembleLevel, NavMesh, type Level } from '../runtime/navigation/index.ts'
import { checkValue, valueOrThrow } from '../settings/index.ts'

export { box, pillar, ramp } from '../bake/geometry/index.ts'

export interface TestLevel extends Level {
  readonly project: Project
  readonly geometry: Geometry
  readonly bakes: readonly AgentBake[]
}

/** Keys of drover.json. */
type Settings = Record<string, unknown> & { bake?: object }

/** A project in yards with Y up, unless `settings` say otherwise. */
export function projectOf(settings: Settings = {}): Project {
  const file = {
    formatVersion: 1,
    world: { worldUnitsPerYard: 1 },
    maps: [{ file: 'maps/test.obj' }],
    ...settings,
  }
  return valueOrThrow(checkValue(file, projectFormat.schema))
}

/** Solids are placed with the grid's origin at zero, so local and world coordinates are the same. */
export function geometryOf(
  map: readonly Solid[] | MapMesh,
  settings: Settings = {},
): { project: Project; geometry: Geometry } {
  const isMesh = 'indices' in map
  const project = projectOf(
    isMesh ? settings : { ...settings, bake: { gridOrigin: [0, 0, 0], ...settings.bake } },
  )
  return {
    project,
    geometry: buildGeometry(project, [{ entry: project.maps[0]!, mesh: isMesh ? map : meshOf(map) }]),
  }
}

export async function levelOf(map: readonly Solid[] | MapMesh, settings: Settings = {}): Promise<TestLevel> {
  const { project, geometry } = geometryOf(map, settings)
  const bakes = await new Baker(inlineBakers).bake(project, geometry)
  const navmeshes = new Map<string, NavMesh>()
  for (const { agent, data } of bakes) navmeshes.set(agent.id, await NavMesh.create(data))
  const collision = await Collision.create(geometry)
  return {
    project,
    geometry,
    bakes,
    ...assembleLevel({ frame: geometry.frame, markup: project, collision, navmeshes }),
  }
}

/** The path of a third-party map. They lie outside the project, in $DROVER_MAPS or beside the checkout. */
export function sharedMap(path: string): string {
  const folder = process.env.DROVER_MAPS ?? fileURLToPath(new URL('../../../../shared/maps', import.meta.url))
  const file = join(folder, path)
  if (!existsSync(file)) throw new Error(`${file} is missing. Set DROVER_MAPS to the folder of real maps.`)
  return file
}

export function readMapFile(file: string): Promise<MapMesh> {
  return readMap(file.replaceAll('\\', '/'), (path) =>
    Promise.resolve(existsSync(path) ? readFileSync(path) : undefined),
  )
}

export { ODD_TUNING, ODD_WORDS } from './odd-tuning.ts'
export { serverFiles } from './server-files.ts'
