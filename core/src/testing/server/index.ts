import { onTestFinished } from 'vitest'
import { inlineBakers } from '../../bake/tiles/index.ts'
import { importNavMesh, Pipeline } from '../../pipeline/index.ts'
import { projectOf } from '../index.ts'

export { blocking, outlineOf, serverTilesOf } from './tiles.ts'

/** With Y up, so that world coordinates are those of the solids. It lasts until the test ends. */
export async function openedProject(tiles: Record<string, Uint8Array>, settings: object = {}) {
  const siblings = Object.keys(tiles)
  const source = { fileName: siblings[0]!, siblings, read: (name: string) => Promise.resolve(tiles[name]) }
  const opened = await importNavMesh(undefined, source, { world: { worldUnitsPerYard: 1, axes: 'y-up' } })
  const project = projectOf({ ...(JSON.parse(opened.projectText) as object), ...settings })
  const pipeline = new Pipeline({ read: (path) => Promise.resolve(opened.files[path]), bakers: inlineBakers })
  onTestFinished(() => pipeline.dispose())
  // The pipeline keeps its latest level until it is disposed of.
  const [level, { geometry }] = await pipeline.withLevel(project, {}, (...lent) => lent)
  return { opened, project, pipeline, geometry, level: { ...level, project } }
}
