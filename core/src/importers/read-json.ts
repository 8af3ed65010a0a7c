import { z } from 'zod'
import { defaultTuning, tuningFormat, type Tuning } from '../runtime/tuning/index.ts'
import { isGroup, parseDocument, placeProblems, valueOrThrow } from '../settings/index.ts'
import { patched, type Reading } from './reading.ts'
import { kindOfJson, wrongKind } from './wrong-kind.ts'

/** A whole tuning, or any part of one. */
export function readJson(text: string, file: string, start: Tuning): Reading {
  const data = valueOrThrow(parseDocument(text, file, { version: tuningFormat.version, schema: z.unknown() }))
  const kind = isGroup(data) ? kindOfJson(data) : undefined
  if (kind) throw wrongKind(file, kind)
  if (!isGroup(data) || !Object.keys(defaultTuning).some((key) => key in data))
    throw wrongKind(file, { name: 'JSON of some other kind' })
  return { tuning: patched(start, data, (problems) => placeProblems(text, file, problems)), warnings: [] }
}
