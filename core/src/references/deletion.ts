import { counted } from '../problems/index.ts'
import { PROJECT_FILE, TUNING_FILE, type Project } from '../project/index.ts'
import { applyEdits, type Edit, type JsonPath } from '../settings/index.ts'
import type { Scenario } from '../simulation/scenario/index.ts'
import {
  filesOfKinds,
  readDocuments,
  soundRewrites,
  valueAt,
  type Document,
  type Texts,
} from './documents.ts'
import { keyOf, mentionsIn, titleOf, type Mention } from './mentions.ts'
import { documentsNaming, kindOfList, namesAt, type NamedKind } from './names.ts'

/** Something that uses what is being deleted. */
export interface Use {
  readonly file: string
  readonly line?: number
  /** Such as: The route “climb”. */
  readonly title: string
  /** What becomes of it, such as: is deleted too. */
  readonly fate: string
}

export interface Deletion {
  /** To be shown first. */
  readonly uses: readonly Use[]
  readonly rewrites: Texts
}

interface Entry {
  readonly document: Document
  readonly path: JsonPath
}

const GOES = 'is deleted too'

/**
 * Deletes entries of one file's lists, and leaves nothing that names them: a use does without if it can, and else
 * goes too. It throws if a file that could use them has an error.
 */
export function planDeletion(texts: Texts, file: string, paths: readonly JsonPath[]): Deletion {
  const documents = readDocuments(texts, filesAffected(texts, file, paths))
  const home = documents[0]!
  const mentions = mentionsByName(documents)
  const edits = new Map(documents.map((document) => [document, new EditList()]))
  const uses: (Use & { readonly holder: Entry })[] = []

  const doomed: Entry[] = []
  function doom(entry: Entry): boolean {
    const isNew = edits.get(entry.document)!.remove(entry.path)
    if (isNew) doomed.push(entry)
    return isNew
  }
  for (const path of paths) doom({ document: home, path })

  // The list grows meanwhile: an agent may take a marker along, at which a route ends.
  for (const entry of doomed) {
    const kind = kindOfList(entry.path[0])
    if (!kind) continue
    if (kind === 'source') edits.get(home)!.remove(['priorities', entry.path[1]!])
    for (const mention of namesAt(entry.document, entry.path).flatMap(
      (name) => mentions.get(`${kind} ${name}`) ?? [],
    )) {
      const { document, path, line } = mention
      const [holder, list] = [{ document, path: path.slice(0, 2) }, edits.get(document)!]
      const fate = doWithout(mention, entry, list) ?? (doom(holder) ? GOES : undefined)
      if (fate) uses.push({ file: document.file, line, title: titleOf(document, path), fate, holder })
    }
  }

  const shown = uses
    .filter(({ holder, fate }) => fate === GOES || !edits.get(holder.document)!.removes(holder.path))
    .map(({ file, line, title, fate }) => ({ file, line, title, fate }))
  const rewritten = [...edits].map(
    ([{ file, text }, list]) => [file, applyEdits(text, list.inOrder())] as const,
  )
  return {
    uses: [...shown, ...usesOfFirstAgent(documents, edits.get(home)!)],
    rewrites: soundRewrites(texts, Object.fromEntries(rewritten)),
  }
}

/** `file` comes first. A variant is left out, since it declares its own sources. */
function filesAffected(texts: Texts, file: string, paths: readonly JsonPath[]): string[] {
  const kinds = paths.flatMap(([list]): NamedKind | [] => kindOfList(list) ?? [])
  const isShared = file === PROJECT_FILE || file === TUNING_FILE
  const reachesScenarios = isShared && documentsNaming([...new Set(kinds)]).includes('scenario')
  return [file, ...(reachesScenarios ? filesOfKinds(texts, ['scenario']) : [])]
}

function mentionsByName(documents: readonly Document[]): Map<string, Mention[]> {
  const index = new Map<string, Mention[]>()
  for (const mention of documents.flatMap(mentionsIn)) {
    for (const key of mention.kinds.map((kind) => `${kind} ${mention.text}`))
      (index.get(key) ?? index.set(key, []).get(key)!).push(mention)
  }
  return index
}

/** Mends a use so that it needs `deleted` no more, and says how. Nothing if it cannot be mended. */
function doWithout({ document, path, text }: Mention, deleted: Entry, edits: EditList): string | undefined {
  const [list, key] = [path[0], keyOf(path)]
  if (list === 'routes' && (key === 'from' || key === 'to')) {
    edits.set(path, valueAt(deleted.document.value, [...deleted.path, 'position']))
    return `keeps the position of “${text}”`
  }
  if (typeof path.at(-1) === 'number') {
    // Left without agents, an entry would apply to them all.
    const listPath = path.slice(0, -1)
    const others = (valueAt(document.written, listPath) as unknown[]).filter(
      (name, at) => name !== text && !edits.removes([...listPath, at]),
    )
    if (others.length === 0 && key !== 'optIn') return undefined
    edits.remove(path)
    return `no longer lists “${text}”`
  }
  const fate = fateWithoutKey(list, key, valueAt(document.value, [...path.slice(0, 2), 'type']))
  if (fate) edits.remove(path)
  return fate
}

function fateWithoutKey(list: unknown, key: string, type: unknown): string | undefined {
  if (list === 'links') return 'becomes plain ground'
  if (list === 'behaviours') return 'returns to its default source'
  if (list === 'actors') return key === 'agent' ? 'walks as the first agent' : `loses its ${key}`
  return list === 'events' && type === 'aura' && key === 'caster' ? 'loses its caster' : undefined
}

/** An actor that names no agent uses the first. */
function usesOfFirstAgent([home, ...scenarios]: readonly Document[], edits: EditList): Use[] {
  if (home!.kind !== 'project' || !edits.removes(['agents', 0])) return []
  const { agents, navmesh } = home!.value as Project
  const heir = agents.find((_, index) => !edits.removes(['agents', index]))?.id ?? ''
  const walkers = scenarios.flatMap(({ file, value }) => {
    const count = (value as Scenario).actors.reduce(
      (sum, { agent, count = 1 }) => sum + (agent ? 0 : count),
      0,
    )
    return count > 0
      ? { file, title: `${counted(count, 'actor')} with no agent named`, fate: `will walk as “${heir}”` }
      : []
  })
  return navmesh
    ? [{ file: home!.file, title: 'The opened navmesh', fate: `passes to “${heir}”` }, ...walkers]
    : walkers
}

/** Edits to one text, whose paths are all those of the text as it is. */
class EditList {
  readonly #changes: Edit[] = []
  readonly #removals = new Map<string, JsonPath>()

  set(path: JsonPath, value: unknown): void {
    this.#changes.push({ path, value })
  }

  /** False if it goes already. */
  remove(path: JsonPath): boolean {
    return !this.removes(path) && Boolean(this.#removals.set(JSON.stringify(path), path))
  }

  removes(path: JsonPath): boolean {
    return this.#removals.has(JSON.stringify(path))
  }

  /** Removals go from the inside out and from the back, so that none moves what is still to go. */
  inOrder(): Edit[] {
    const indexOf = (path: JsonPath): number => Number(path.at(-1)) || 0
    const removals = [...this.#removals.values()].sort(
      (a, b) => b.length - a.length || indexOf(b) - indexOf(a),
    )
    return [...this.#changes, ...removals.map((path) => ({ path, value: undefined }))]
  }
}
