import { DroverError } from '../problems/index.ts'
import type { ReadFile } from '../project/index.ts'
import { gltfImporter } from './gltf/importer.ts'
import type { Importer, MapMesh } from './map-mesh.ts'
import { objImporter } from './obj.ts'

const IMPORTERS: readonly Importer[] = [objImporter, gltfImporter]

/** In lower case, without the dot. */
export const MAP_EXTENSIONS: readonly string[] = IMPORTERS.flatMap((importer) => importer.extensions)

export async function readMap(path: string, read: ReadFile): Promise<MapMesh> {
  const extension = /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? ''
  const importer = IMPORTERS.find(({ extensions }) => extensions.includes(extension))
  if (!importer) {
    const remedy = `Export the map as ${MAP_EXTENSIONS.map((known) => `.${known}`).join(', ')}.`
    throw new DroverError({
      code: 'unsupported-map',
      file: path,
      message: 'Drover does not read this kind of file.',
      remedy,
    })
  }

  const bytes = await read(path)
  if (!bytes) {
    const remedy = 'Put it back, correct its path, or import it again.'
    throw new DroverError({
      code: 'missing-file',
      file: path,
      message: 'This map file does not exist.',
      remedy,
    })
  }

  const folder = path.slice(0, path.lastIndexOf('/') + 1)
  const mesh = await importer.read({
    path,
    bytes,
    readCompanion: (name) => read(folder + name.replaceAll('\\', '/')),
  })
  if (mesh.indices.length === 0) {
    const remedy =
      'Export the level with its faces, and check that the file is not a placeholder such as a Git LFS pointer.'
    throw new DroverError({ code: 'empty-map', file: path, message: 'The file holds no triangles.', remedy })
  }
  return mesh
}
