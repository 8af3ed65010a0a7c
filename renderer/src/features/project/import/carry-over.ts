// A map that is imported again, at another unit or in one, takes along what stands on it.
import type { MapPreview } from '@drover/core/internal/pipeline'
import { unitChangeBetween, type Texts } from '@drover/core/internal/references'
import { carrierNow } from '../../../actions/carry.ts'
import { documents, projectOf } from '../../../state/documents/index.ts'
import { editor } from '../../../state/level/editor.ts'
import { readProjectFile } from '../../../state/session.ts'
import { readMapSource } from './read-source.ts'

export interface Successor {
  readonly way: 'update' | 'replace'
  /** Of the map whose place it takes. */
  readonly index: number
  readonly preview: MapPreview
}

/** Gives what makes the documents from the imported `drover.json`, or nothing if positions are to stay. */
export async function carryOver({
  way,
  index,
  preview,
}: Successor): Promise<((projectText: string) => Texts) | undefined> {
  const maps = projectOf(documents)?.maps ?? []
  const old = maps[index]
  if (!old || !editor.carries || (way === 'replace' && maps.length > 1)) return undefined
  const read = await readMapSource(old.file, readProjectFile, {
    kind: way === 'update' ? 'reimport' : 'import',
    scene: old.scene,
  })
  const factor = read.status === 'done' ? unitChangeBetween(read.value.bounds, preview.bounds) : undefined
  const isNamesake = old.file.split('/').at(-1) === preview.fileName
  const follows = way === 'update' ? (factor ?? 1) !== 1 : factor !== undefined || isNamesake
  return follows ? (projectText) => carrierNow()(projectText, { index, factor: factor ?? 1 }) : undefined
}
