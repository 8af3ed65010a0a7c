import { visit } from 'jsonc-parser'
import { figure } from '../problems/index.ts'
import type { JsonPath } from '../settings/index.ts'
import { valueAt, type Document } from './documents.ts'
import { kindOfList, nounOf, REFERENCES, type NamedKind } from './names.ts'

/** A key or a value in quotes, where it stands in a file's text. */
export interface Quoted {
  readonly text: string
  readonly path: JsonPath
  readonly isKey: boolean
  readonly offset: number
  readonly length: number
  /** Counted from 1. */
  readonly line: number
}

/** A name, where it refers to something of one of `kinds`. */
export interface Mention extends Quoted {
  readonly document: Document
  readonly kinds: readonly NamedKind[]
}

/** In the order of the text, which need not be free of errors. */
export function quotedIn(json: string): Quoted[] {
  const found: Quoted[] = []
  visit(json, {
    onObjectProperty(text, offset, length, line, _column, pathOf) {
      found.push({ text, path: [...pathOf(), text], isKey: true, offset, length, line: line + 1 })
    },
    onLiteralValue(text: unknown, offset, length, line, _column, pathOf) {
      if (typeof text === 'string')
        found.push({ text, path: pathOf(), isKey: false, offset, length, line: line + 1 })
    },
  })
  return found
}

export const keyOf = (path: JsonPath): string => path.findLast((key) => typeof key === 'string') ?? ''

export function mentionsIn(document: Document): Mention[] {
  return quotedIn(document.text).flatMap((quoted) => {
    const key = keyOf(quoted.path)
    const kinds = quoted.isKey ? undefined : REFERENCES[document.kind][key]
    if (!kinds) return []
    return { ...quoted, document, kinds: key === 'subject' ? waivedKinds(document, quoted, kinds) : kinds }
  })
}

/** A route and a marker may share a name. A finding's code starts with the kind that it is about. */
function waivedKinds(
  { value }: Document,
  { path }: Quoted,
  kinds: readonly NamedKind[],
): readonly NamedKind[] {
  const code = valueAt(value, path.with(-1, 'code')) as string
  const told = kinds.filter((kind) => code.startsWith(`${kind}-`))
  return told.length > 0 ? told : kinds
}

/** The entry that holds `path`, as a designer would call it. */
export function titleOf({ value }: Document, path: JsonPath): string {
  const [list, at] = path
  const { id, type, code, atMs, actor } = valueAt(value, path.slice(0, 2)) as Partial<Record<string, string>>
  const ofActor = actor === undefined ? '' : ` for “${actor}”`
  if (list === 'arbiter') return 'The arbiter’s opt-in list'
  if (list === 'rules') return `The rule “${at!}”`
  if (list === 'behaviours') return `The behaviour “${at!}”`
  if (list === 'waivers') return `The waiver of ${code!}`
  if (list === 'events') return `The ${type!} event${ofActor} at ${figure(Number(atMs) / 1000)} s`
  if (list === 'expect') return `The ${type!} expectation${ofActor}`
  return `The ${nounOf(kindOfList(list) ?? 'entry')} “${id ?? at!}”`
}
