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

  const mesh = await importer.read({ path, bytes, readCompanion: (name) => read(companionPath(path, name)) })
  if (mesh.indices.length === 0) {
    const remedy =
      'Export the level with its faces, and check that the file is not a placeholder such as a Git LFS pointer.'
    throw new DroverError({ code: 'empty-map', file: path, message: 'The file holds no triangles.', remedy })
  }
  return mesh
}

/** A map from someone else must not make Drover read files outside the map's own folder, or reach the network. */
function companionPath(mapPath: string, name: string): string {
  const parts = name.split(/[\\/]/).filter((part) => part !== '.')
  if (parts[0] !== '' && !parts[0]?.includes(':') && !parts.includes('..')) {
    return mapPath.slice(0, mapPath.lastIndexOf('/') + 1) + parts.join('/')
  }
  throw new DroverError({
    code: 'outside-folder',
    file: mapPath,
    message: `It refers to "${name}", which is outside its own folder.`,
    remedy: 'Export the map with that file beside it, or as one file.',
  })
}
