import { readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { InvalidArgumentError, Option } from 'commander'
import { readIfPresent } from '@drover/core/internal/node'
import type { ImportedNavMesh, NavMeshSource } from '@drover/core/internal/pipeline'
import { counted } from '@drover/core/internal/problems'
import type { TileWindow } from '@drover/core/internal/project'

export const windowOption = (): Option =>
  new Option(
    '--window <gx,gy,gx,gy>',
    'the first and last tile of a navmesh to open (default: all, or as much of its middle as fits)',
  ).argParser(parseWindow)

function parseWindow(text: string): TileWindow {
  if (!/^-?\d+(,-?\d+){3}$/.test(text))
    throw new InvalidArgumentError('Give two corner tiles as four whole numbers: 30,29,32,31.')
  const [x0, z0, x1, z1] = text.split(',').map(Number) as [number, number, number, number]
  return { min: [Math.min(x0, x1), Math.min(z0, z1)], max: [Math.max(x0, x1), Math.max(z0, z1)] }
}

export async function navMeshSourceOf(file: string): Promise<NavMeshSource> {
  const folder = dirname(file)
  // If the folder cannot be listed, reading the file itself says why.
  const siblings = await readdir(folder).catch(() => [])
  return { fileName: basename(file), siblings, read: (name) => readIfPresent(join(folder, name)) }
}

export const describeNavMesh = ({ tiles, polygons }: ImportedNavMesh): string =>
  `${counted(tiles, 'tile')}, ${counted(polygons, 'polygon')}`
