// Keeps the open project in step with what other programs do to its files.
import { starterFiles } from '@drover/core/internal/pipeline'
import { messageOf } from '@drover/core/internal/problems'
import { PROJECT_FILE, TUNING_FILE, type FileSet } from '@drover/core/internal/project'
import { sameBytes } from '@drover/core/internal/settings'
import { ask, whenNoDialog } from '../../state/dialog.ts'
import { documents, isDocument } from '../../state/documents/index.ts'
import { host, type Folder } from '../../state/host/index.ts'
import { notify } from '../../state/notices.ts'
import { reloadMaps } from '../../state/results/geometry.ts'
import { session } from '../../state/session.ts'
import { Dialog } from '../../widgets/dialogs/dialog.tsx'
import { reimportSource } from './import/sources.ts'

let queue: Promise<unknown> = Promise.resolve()

/** Saves and reloads take turns, so that neither mistakes the other's work for a change from outside. */
export function inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
  const result = queue.then(step)
  queue = result.catch(() => undefined)
  return result
}

const openFolder = (): Folder | undefined => session.project?.folder

function follow(step: (folder: Folder) => Promise<unknown>): void {
  const work = async (): Promise<void> => {
    const folder = openFolder()
    if (folder) await step(folder)
  }
  inTurn(work).catch((error: unknown) => notify(messageOf(error)))
}

export function followOutsideChanges(): void {
  session.watch(({ project }, before) => {
    if (project?.id === before.project?.id && project?.folder?.path === before.project?.folder?.path) return
    // Something may have changed between the reading and the start of the watch.
    void host.watchProject(project?.folder?.path).then(() => follow(takeInDocuments))
  })
  host.onOutsideChange((change) => {
    if (change.kind === 'source') reimportSource(change.index)
    else {
      if (change.maps.length > 0) follow((folder) => takeInMaps(folder, change.maps))
      if (change.documents.length > 0) follow(takeInDocuments)
    }
  })
}

/** A project need not have a tuning. Its file is written only if it is edited. */
export const withTuning = (documents: Record<string, string>): Record<string, string> => ({
  [TUNING_FILE]: starterFiles()[TUNING_FILE]!,
  ...documents,
})

/** Reloads what has changed on disk, and asks about what has changed here too. False if that is left undecided. */
export async function takeInDocuments(folder: Folder): Promise<boolean> {
  const id = session.project?.id
  const isOpen = (): boolean => session.project?.id === id
  const isThere = (await host.readFile(folder.path, PROJECT_FILE)) !== undefined
  const read = isThere ? await host.readDocuments(folder.path) : {}
  if (!isOpen()) return false

  const { files, saved } = documents
  const isTuningEdited = files[TUNING_FILE] !== saved[TUNING_FILE]
  const onDisk: Partial<Record<string, string>> = isThere && !isTuningEdited ? withTuning(read) : read
  const changed = Object.keys({ ...saved, ...onDisk }).filter(
    (path) => isDocument(path) && onDisk[path] !== saved[path],
  )
  const diskOf = (paths: string[]) => Object.fromEntries(paths.map((path) => [path, onDisk[path]]))
  // When the project itself is gone from its folder, the copy here is the only one.
  const untouched = isThere ? changed.filter((path) => files[path] === saved[path]) : []
  const conflicts = changed.filter(
    (path) => ![files[path], undefined].includes(onDisk[path]) && !untouched.includes(path),
  )
  takeIn(diskOf(untouched), diskOf(changed.filter((path) => !conflicts.includes(path))))
  if (conflicts.length === 0) return true

  await whenNoDialog()
  const choice = isOpen() ? await askAboutConflict(conflicts) : undefined
  if (choice) takeIn(choice === 'disk' ? diskOf(conflicts) : {}, diskOf(conflicts))
  return choice !== undefined
}

/** A map that was imported or saved here is held in memory, and the rest are read from disk by the engine. */
async function takeInMaps(folder: Folder, paths: readonly string[]): Promise<void> {
  const held = paths.filter((path) => path in documents.files)
  for (const path of held) {
    const bytes = await host.readFile(folder.path, path)
    const { files, saved } = documents
    if (openFolder()?.path !== folder.path || isSame(bytes, saved[path])) continue
    takeIn(bytes && files[path] === saved[path] ? { [path]: bytes } : {}, { [path]: bytes })
  }
  if (held.length === paths.length) return
  reloadMaps()
  notify(`${paths.join(', ')} changed on disk.`)
}

function isSame(bytes: Uint8Array | undefined, known: FileSet[string] | undefined): boolean {
  return bytes && known instanceof Uint8Array ? sameBytes(bytes, known) : bytes === known
}

/** A reload is a step that can be undone. */
function takeIn(reloaded: Partial<FileSet>, onDisk: Partial<FileSet>): void {
  if (Object.keys(onDisk).length === 0) return
  const { saved, markSaved, write } = documents
  const present = Object.entries({ ...saved, ...onDisk }).filter(([, contents]) => contents !== undefined)
  markSaved(Object.fromEntries(present) as FileSet)
  write(reloaded)
  const paths = Object.keys(reloaded)
  if (paths.length > 0) notify(`Reloaded ${paths.join(', ')}, which changed on disk.`)
}

function askAboutConflict(paths: readonly string[]): Promise<'mine' | 'disk' | undefined> {
  return ask((answer) => (
    <Dialog
      title={`${paths.join(' and ')} changed on disk`}
      description="It has unsaved edits here too. If you keep them, the next save replaces what is on disk. If you load the file, Undo brings them back."
      confirm={{ label: 'Keep my edits', run: () => answer('mine') }}
      onCancel={answer}
      otherButtons={
        <>
          <button type="button" className="button" onClick={() => answer('disk')}>
            Load from disk
          </button>
          <button type="button" className="button aside" onClick={() => answer()}>
            Decide later
          </button>
        </>
      }
    />
  ))
}
