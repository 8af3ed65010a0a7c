import { readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Option } from 'commander'
import { parseWindow } from '@drover/core/internal/bake/opened'
import { readIfPresent } from '@drover/core/internal/node'
import type { ImportedNavMesh, NavMeshSource } from '@drover/core/internal/pipeline'
import { counted } from '@drover/core/internal/problems'

export const windowOption = (): Option =>
  new Option(
    '--window <gx,gy,gx,gy>',
    'the first and last tile of a navmesh to open (default: all, or as much of its middle as fits)',
  ).argParser(parseWindow)

export async function navMeshSourceOf(file: string): Promise<NavMeshSource> {
  const folder = dirname(file)
  // If the folder cannot be listed, reading the file itself says why.
  const siblings = await readdir(folder).catch(() => [])
  return { fileName: basename(file), siblings, read: (name) => readIfPresent(join(folder, name)) }
}

export const describeNavMesh = ({ tiles, polygons }: ImportedNavMesh): string =>
  `${counted(tiles, 'tile')}, ${counted(polygons, 'polygon')}`
