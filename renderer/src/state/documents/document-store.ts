import type { Problem } from '@drover/core/internal/problems'
import type { FileSet } from '@drover/core/internal/project'
import {
  applyEdits,
  parseDocument,
  type DocumentFormat,
  type Edit,
  type JsonPath,
} from '@drover/core/internal/settings'
import { store, type Store } from '../store.ts'

const MOST_UNDO_STEPS = 500

/** A JSON file, as read. */
interface Parsed<Value = unknown> {
  /** From the last text that parsed. Undefined if none has. */
  readonly value: Value | undefined
  /** What is wrong with the present text. */
  readonly problems: readonly Problem[]
}

interface Snapshot {
  /** The truth: every document's text, and the bytes of any other file that is not only on disk. */
  readonly files: FileSet
  readonly parsed: Readonly<Record<string, Parsed>>
}

/** Any object. Consecutive changes with the same one, such as those of a drag, are one step to undo. */
export type Gesture = object

export interface Documents extends Snapshot {
  /** The files as they are on disk. */
  readonly saved: FileSet
  readonly past: readonly Snapshot[]
  readonly future: readonly Snapshot[]
  readonly gesture: Gesture | undefined

  readonly load: (files: FileSet, saved: FileSet) => void
  /** Replaces whole files. Undefined removes one. */
  readonly write: (changes: Partial<FileSet>, gesture?: Gesture) => void
  /**
   * Sets one value and keeps the comments; undefined removes it. If the text has an error, or would get one,
   * it is left alone and the error is returned.
   */
  readonly edit: (file: string, path: JsonPath, value: unknown, gesture?: Gesture) => Problem | undefined
  /** As `edit`, for several values at once: all or none. */
  readonly editAll: (file: string, edits: readonly Edit[], gesture?: Gesture) => Problem | undefined
  /** Takes in files that were on disk all along, so that replacing them can be undone even after a save. */
  readonly adopt: (onDisk: FileSet) => void
  /** Rewrites a file's text in every step, so that no undo brings back what has stopped being true. */
  readonly amend: (file: string, rewrite: (text: string) => string) => void
  readonly undo: () => void
  readonly redo: () => void
  readonly markSaved: (saved: FileSet) => void
}

type FormatOf = (path: string) => DocumentFormat<unknown> | undefined

const EMPTY: Snapshot = { files: {}, parsed: {} }

export function createDocumentStore(formatOf: FormatOf): Store<Documents> {
  const present = (): Snapshot => ({ files: self.files, parsed: self.parsed })
  const self: Store<Documents> = store<Documents>({
    ...EMPTY,
    saved: {},
    past: [],
    future: [],
    gesture: undefined,

    load: (files, saved) =>
      self.set({ ...snapshotOf(files, EMPTY, formatOf), saved, past: [], future: [], gesture: undefined }),

    write(changes, gesture) {
      const { files, past, gesture: lastGesture } = self
      if (Object.entries(changes).every(([path, contents]) => files[path] === contents)) return
      const kept = Object.entries({ ...files, ...changes }).filter(([, contents]) => contents !== undefined)
      const continues = gesture !== undefined && gesture === lastGesture
      self.set({
        ...snapshotOf(Object.fromEntries(kept) as FileSet, present(), formatOf),
        past: continues ? past : [...past, present()].slice(-MOST_UNDO_STEPS),
        future: [],
        gesture,
      })
    },

    edit: (file, path, value, gesture) => self.editAll(file, [{ path, value }], gesture),

    editAll(file, edits, gesture) {
      const { files, parsed, write } = self
      const [fault] = parsed[file]!.problems
      if (fault) return fault
      const text = applyEdits(files[file] as string, edits)
      const checked = parseDocument(text, file, formatOf(file)!)
      if (!checked.ok) return checked.problems[0]
      write({ [file]: text }, gesture)
      return undefined
    },

    adopt(onDisk) {
      const { past, future, saved } = self
      const adding = ({ files, parsed }: Snapshot): Snapshot => ({ files: { ...onDisk, ...files }, parsed })
      self.set({
        ...adding(self),
        past: past.map(adding),
        future: future.map(adding),
        saved: { ...onDisk, ...saved },
      })
    },

    amend(file, rewrite) {
      let previous = EMPTY
      function amended({ files, parsed }: Snapshot): Snapshot {
        const text = rewrite(files[file] as string)
        if (text === files[file]) return { files, parsed }
        previous = snapshotOf({ [file]: text }, previous, formatOf)
        return { files: { ...files, ...previous.files }, parsed: { ...parsed, ...previous.parsed } }
      }
      self.set({ past: self.past.map(amended), ...amended(self), future: self.future.map(amended) })
    },

    undo() {
      const { past, future } = self
      const step = past.at(-1)
      if (step)
        self.set({ ...step, past: past.slice(0, -1), future: [present(), ...future], gesture: undefined })
    },

    redo() {
      const [step, ...future] = self.future
      if (step) self.set({ ...step, past: [...self.past, present()], future, gesture: undefined })
    },

    markSaved: (saved) => self.set({ saved, gesture: undefined }),
  })
  return self
}

/** The paths that a save has to write or remove. */
export function unsavedPaths({ files, saved }: Pick<Documents, 'files' | 'saved'>): string[] {
  return Object.keys({ ...saved, ...files }).filter((path) => files[path] !== saved[path])
}

function snapshotOf(files: FileSet, previous: Snapshot, formatOf: FormatOf): Snapshot {
  const parsed: Record<string, Parsed> = {}
  for (const [path, text] of Object.entries(files)) {
    const format = formatOf(path)
    if (!format || typeof text !== 'string') continue
    const before = previous.parsed[path]
    parsed[path] =
      before && previous.files[path] === text ? before : reparse(text, path, format, before?.value)
  }
  return { files, parsed }
}

function reparse(text: string, path: string, format: DocumentFormat<unknown>, lastGood: unknown): Parsed {
  const checked = parseDocument(text, path, format)
  if (!checked.ok) return { value: lastGood, problems: checked.problems }
  // An edit to a comment leaves the very same value, so nothing is baked or run again.
  const isSame = JSON.stringify(checked.value) === JSON.stringify(lastGood)
  return { value: isSame ? lastGood : checked.value, problems: [] }
}
