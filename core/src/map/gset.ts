import { DroverError } from '../problems/index.ts'
import { parseGset } from './parse-gset.ts'
import { damagedMap, type Importer, type MapMesh, type MapSource } from './map-mesh.ts'

/** RecastDemo's geometry set: the name of a mesh, with bake settings, links and volumes for it. */
export const gsetImporter: Importer = {
  kind: "RecastDemo's geometry set",
  extensions: ['gset'],
  signature: /^f .*\.obj\s/i,
  async read(source) {
    const gset = parseGset(source.bytes)
    if (/\.gset$/i.test(gset.meshPath)) throw damagedMap(source.path, 'It names a .gset as its mesh.')
    const mesh = await findMesh(source, gset.meshPath)
    return { ...mesh, hints: { ...mesh.hints, up: { value: 'y', reason: 'RecastDemo has Y up.' }, gset } }
  },
}

/** RecastDemo writes the path from its own folder, and saves the .gset beside the mesh. */
async function findMesh({ readMesh }: MapSource, meshPath: string): Promise<MapMesh> {
  const fileName = meshPath.split(/[\\/]/).at(-1)!
  for (const name of new Set([meshPath, fileName])) {
    try {
      return await readMesh(name)
    } catch (error) {
      if (!(error instanceof DroverError && ['missing-file', 'outside-folder'].includes(error.code)))
        throw error
    }
  }
  throw new DroverError({
    code: 'missing-file',
    message: `Its mesh, "${meshPath}", is not in its folder.`,
    remedy: `Put ${fileName} beside it.`,
  })
}
