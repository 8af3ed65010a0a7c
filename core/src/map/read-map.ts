import { DroverError } from '../problems/index.ts'
import type { ReadFile } from '../project/index.ts'
import { companionPath } from './companions.ts'
import { fbxImporter } from './fbx/importer.ts'
import { gltfImporter } from './gltf/importer.ts'
import { gsetImporter } from './gset.ts'
import { heightmapImporter } from './heightmap.ts'
import { requireFileSize } from './limits.ts'
import { headOf, type Importer, type MapMesh } from './map-mesh.ts'
import { objImporter } from './obj.ts'
import { plyImporter } from './ply.ts'
import { stlImporter } from './stl.ts'

const IMPORTERS: readonly Importer[] = [
  gltfImporter,
  fbxImporter,
  plyImporter,
  heightmapImporter,
  stlImporter,
  gsetImporter,
  objImporter,
]

/** What turns up under a map's name after a download or a save has gone wrong. */
const NOT_MAPS: Record<string, RegExp> = {
  'a ZIP archive': /^PK\p{Cc}{2}/u,
  'a gzip archive': /^\p{Cc}\x8b/u,
  'a web page': /^\s*<(!doctype html|html)/i,
  'a Blender file': /^BLENDER[_-]/,
  'a JPEG image': /^\xff\xd8\xff/,
}

/** In lower case, without the dot. */
export const MAP_EXTENSIONS: readonly string[] = IMPORTERS.flatMap((importer) => importer.extensions)

export async function readMap(path: string, read: ReadFile, scene?: string): Promise<MapMesh> {
  const importer = importerFor(path)
  const bytes = await readWhole(path, read)
  if (!bytes) {
    const remedy = 'Put it back, correct its path, or import it again.'
    throw new DroverError({
      code: 'missing-file',
      file: path,
      message: 'This map file does not exist.',
      remedy,
    })
  }

  try {
    const mesh = await importer.read({
      path,
      bytes,
      scene,
      readCompanion: (name) => readWhole(companionPath(path, name), read),
      readMesh: (name) => readMap(companionPath(path, name), read, scene),
    })
    if (mesh.indices.length === 0) {
      const remedy = 'Export the level with its faces, not only points or lines.'
      throw new DroverError({ code: 'empty-map', message: 'The file holds no triangles.', remedy })
    }
    if (scene !== undefined && !mesh.scenes) {
      const remedy = 'Name no scene for it.'
      throw new DroverError({ code: 'no-such-scene', message: 'The file has no scenes.', remedy })
    }
    return mesh
  } catch (error) {
    if (!(error instanceof DroverError)) throw error
    const placed = error.problems.map((problem) => ({ ...problem, file: problem.file ?? path }))
    throw mislabelled(path, bytes, importer) ?? new DroverError(placed)
  }
}

function importerFor(file: string): Importer {
  const extension = /\.([^./]+)$/.exec(file)?.[1]?.toLowerCase() ?? ''
  const importer = IMPORTERS.find(({ extensions }) => extensions.includes(extension))
  if (importer) return importer
  throw new DroverError({
    code: 'unsupported-map',
    file,
    message: 'Drover does not read this kind of file.',
    remedy: `Export the map as ${MAP_EXTENSIONS.map((known) => `.${known}`).join(', ')}.`,
  })
}

async function readWhole(file: string, read: ReadFile): Promise<Uint8Array | undefined> {
  const bytes = await read(file)
  if (!bytes) return undefined
  requireFileSize(bytes.length, file)
  if (bytes.length === 0) {
    const remedy = 'Export or copy it again.'
    throw new DroverError({ code: 'empty-map', file, message: 'The file is empty.', remedy })
  }
  if (headOf(bytes).startsWith('version https://git-lfs')) {
    const message = 'This is a Git LFS pointer, not the file that it stands for.'
    throw new DroverError({ code: 'lfs-pointer', file, message, remedy: 'Fetch it with "git lfs pull".' })
  }
  return bytes
}

/** Asked only once reading has failed, since a sound file may start like another kind by chance. */
function mislabelled(file: string, bytes: Uint8Array, tried: Importer): DroverError | undefined {
  const head = headOf(bytes)
  const refusal = (kind: string, remedy: string): DroverError =>
    new DroverError({ code: 'mislabelled-map', file, message: `Despite its name, this is ${kind}.`, remedy })
  if (tried.signature.test(head)) return undefined

  const foreign = Object.entries(NOT_MAPS).find(([, signature]) => signature.test(head))
  if (foreign) return refusal(foreign[0], 'Unpack, download or export the map itself.')
  const real = IMPORTERS.find(({ signature }) => signature.test(head))
  return real && refusal(real.kind, `Rename it to end in .${real.extensions[0]!}.`)
}
