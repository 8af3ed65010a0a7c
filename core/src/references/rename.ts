import { DroverError, suggestName } from '../problems/index.ts'
import { faultInFileName, scenarioName, scenarioPath, variantName, variantPath } from '../project/index.ts'
import { defaultTuning } from '../runtime/tuning/index.ts'
import { editDocument } from '../settings/index.ts'
import {
  documentKindOf,
  filesOfKinds,
  readDocuments,
  soundRewrites,
  type Document,
  type Rewrites,
  type Texts,
} from './documents.ts'
import { mentionsIn, quotedIn, type Quoted } from './mentions.ts'
import {
  DECLARATIONS,
  declaredIn,
  documentsNaming,
  homeOf,
  namesAt,
  nounOf,
  type Named,
  type NamedKind,
} from './names.ts'
import { spliced } from './splice.ts'

/** These are named by their files. */
const FILE_KINDS = {
  scenario: { pathOf: scenarioPath, nameOf: scenarioName },
  variant: { pathOf: variantPath, nameOf: variantName },
}

type FileKind = keyof typeof FILE_KINDS

export type Renamable = Named | { readonly kind: FileKind; readonly name: string }

export const RENAMABLE_KINDS = Object.keys({ ...DECLARATIONS, ...FILE_KINDS }) as Renamable['kind'][]

export interface Renaming {
  readonly rewrites: Rewrites
  /** How many references follow the name. */
  readonly uses: number
}

/** Gives a thing another name, wherever it is used. It throws for a name that cannot be had, or a file that cannot follow. */
export function rename(texts: Texts, thing: Renamable, typed: string): Renaming {
  const name = typed.trim()
  if (name === '') throw badName('A name cannot be empty.', 'Type one.')
  if (thing.kind === 'scenario' || thing.kind === 'variant')
    return { rewrites: renameFile(texts, thing.kind, thing.name, name), uses: 0 }
  return renameDeclared(texts, thing as Named, name)
}

function renameFile(texts: Texts, kind: FileKind, old: string, name: string): Rewrites {
  const { pathOf, nameOf } = FILE_KINDS[kind]
  const path = Object.keys(texts).find((each) => nameOf(each) === old)
  if (path === undefined) throw unknownName(kind, old, namesOfFiles(texts, kind))
  if (name === old) return {}
  // Where the disk ignores case, writing the one file and removing the other would lose both.
  if (name.toLowerCase() === old.toLowerCase())
    throw badName('Windows and macOS would take the two names for one.', 'Change more than the case.')
  const fault = faultInFileName(name, kind, namesOfFiles(texts, kind))
  if (fault) throw badName(`"${name}" cannot be used.`, fault)
  return { [path]: undefined, [pathOf(name)]: texts[path] }
}

const namesOfFiles = (texts: Texts, kind: FileKind): string[] =>
  Object.keys(texts).flatMap((path) => FILE_KINDS[kind].nameOf(path) ?? [])

function renameDeclared(texts: Texts, thing: Named, name: string): Renaming {
  const { kind, name: old } = thing
  const home = findHome(texts, thing)
  if (name === old) return { rewrites: {}, uses: 0 }

  const path = declaredIn(home, kind).get(old)!
  const oldNames = new Set(namesAt(home, path))
  // The first agent need not be written, nor its name.
  const spelt =
    kind === 'agent' ? { ...texts, [home.file]: editDocument(home.text, [...path, 'id'], old) } : texts
  const kinds = new Set([home.kind, ...documentsNaming([kind])])
  const documents = readDocuments(spelt, kind === 'actor' ? [home.file] : filesOfKinds(texts, [...kinds]))

  let uses = 0
  const rewritten = documents.map((document) => {
    // Each variant declares its own sources, and must keep playing the same scenarios.
    const declarations = document.kind === home.kind ? declarationsIn(document, thing, name) : []
    const mentions = mentionsIn(document).filter(
      (each) => each.kinds.includes(kind) && oldNames.has(each.text),
    )
    uses += mentions.length
    const renamed = [...declarations, ...mentions].map((each) => ({
      ...each,
      text: name + each.text.slice(old.length),
    }))
    return [document.file, spliced(document.text, renamed)] as const
  })
  return { rewrites: soundRewrites(texts, Object.fromEntries(rewritten)), uses }
}

function findHome(texts: Texts, thing: Named): Document {
  const { kind, name, scenario = '' } = thing
  if (kind === 'source' && Object.hasOwn(defaultTuning.priorities, name))
    throw badName(
      `${name} is a built-in source, whose name is fixed.`,
      'Declare a source of your own instead.',
    )
  const ownFile = kind === 'actor' && Object.keys(texts).find((path) => scenarioName(path) === scenario)
  const file = ownFile || homeOf(thing)
  const [home] = file in texts && documentKindOf(file) ? readDocuments(texts, [file]) : []
  if (!home && kind === 'actor') throw unknownName('scenario', scenario, namesOfFiles(texts, 'scenario'))
  const names = home ? [...declaredIn(home, kind).keys()] : []
  if (!names.includes(name)) throw unknownName(kind, name, names)
  return home!
}

/** Where a document gives the thing its name. It throws if the new one is taken there. */
function declarationsIn(document: Document, { kind, name: old }: Named, name: string): Quoted[] {
  const declared = declaredIn(document, kind).get(old)
  if (!declared) return []
  // A route may mean a spawn or a marker.
  const rivals: NamedKind[] = kind === 'spawn' || kind === 'marker' ? ['spawn', 'marker'] : [kind]
  const rival = rivals.find((each) => declaredIn(document, each).has(name))
  if (rival)
    throw badName(
      `The ${nounOf(rival)} "${name}" in ${document.file} has this name already.`,
      'Choose another.',
    )

  const [list, at] = declared
  const lists = kind === 'source' ? [list, 'priorities'] : [list]
  return quotedIn(document.text).filter(({ isKey, path }) => {
    if (!lists.includes(path[0]) || path[1] !== at) return false
    return typeof at === 'string' ? isKey && path.length === 2 : !isKey && path[2] === 'id'
  })
}

const badName = (message: string, remedy: string): DroverError =>
  new DroverError({ code: 'bad-name', message, remedy })

function unknownName(kind: string, name: string, known: readonly string[]): DroverError {
  const message = `There is no ${nounOf(kind)} "${name}".`
  return new DroverError({ code: 'unknown-name', message, remedy: suggestName(name, known) })
}
