// The other files that a map names.
import { DroverError } from '../problems/index.ts'
import type { ReadFile } from '../project/index.ts'
import { fileNameOf, unpack } from './gltf/container.ts'
import { parseGset } from './parse-gset.ts'
import { TextScanner } from './text-scanner.ts'

/** A map from someone else must not make Drover read files outside the map's own folder, or reach the network. */
export function companionPath(mapPath: string, name: string): string {
  const path = pathBeside(mapPath, name)
  if (path !== undefined) return path
  throw new DroverError({
    code: 'outside-folder',
    file: mapPath,
    message: `It refers to "${name}", which is outside its own folder.`,
    remedy: 'Export the map with that file beside it, or as one file.',
  })
}

/** Materials and textures too, which Drover itself never reads. A map that cannot be read names none. */
export async function companionsOf(mapPath: string, read: ReadFile): Promise<string[]> {
  const namesIn = async (find: (bytes: Uint8Array) => string[]): Promise<string[]> => {
    try {
      const bytes = await read(mapPath)
      return (bytes ? find(bytes) : []).flatMap((name) => pathBeside(mapPath, name) ?? [])
    } catch {
      return []
    }
  }
  if (/\.obj$/i.test(mapPath)) return namesIn(materialLibraries)
  if (/\.gl(b|tf)$/i.test(mapPath)) return namesIn((bytes) => gltfResources(mapPath, bytes))
  if (!/\.gset$/i.test(mapPath)) return []

  const meshes = await namesIn(gsetMeshes)
  return [...meshes, ...(await Promise.all(meshes.map((mesh) => companionsOf(mesh, read)))).flat()]
}

function pathBeside(mapPath: string, name: string): string | undefined {
  const parts = name.split(/[\\/]/).filter((part) => part !== '.')
  if (parts[0] === '' || parts[0]?.includes(':') || parts.includes('..')) return undefined
  return mapPath.slice(0, mapPath.lastIndexOf('/') + 1) + parts.join('/')
}

function materialLibraries(bytes: Uint8Array): string[] {
  const text = new TextScanner(bytes)
  const lines: string[] = []
  do {
    if (text.hasWord() && !text.readLetter() && text.word === 'mtllib') lines.push(text.readRest())
  } while (text.nextLine())
  // A line holds several names, or one with spaces in it.
  return lines.flatMap((line) => [line, ...line.split(/\s+/)])
}

function gltfResources(path: string, bytes: Uint8Array): string[] {
  const { buffers = [], images = [] } = unpack(path, bytes).json
  return [...buffers, ...images].flatMap(({ uri }) =>
    uri && !uri.startsWith('data:') ? fileNameOf(uri) : [],
  )
}

function gsetMeshes(bytes: Uint8Array): string[] {
  const { meshPath } = parseGset(bytes)
  return /\.gset$/i.test(meshPath) ? [] : [meshPath, meshPath.split(/[\\/]/).at(-1)!]
}
