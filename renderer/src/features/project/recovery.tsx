// The host keeps a copy of whatever is unsaved, and a note of what is open. After a crash both come back.
import { counted, messageOf } from '@drover/core/internal/problems'
import type { FileSet } from '@drover/core/internal/project'
import type { MapFiles, Recovered } from '../../../../preload/host.ts'
import { attempt } from '../../actions/attempt.ts'
import { ask } from '../../state/dialog.ts'
import { documents, hasUnsavedChanges } from '../../state/documents/index.ts'
import { host } from '../../state/host/index.ts'
import { notify } from '../../state/notices.ts'
import { hasProject, session } from '../../state/session.ts'
import { holdsSame } from '../../state/store.ts'
import { Dialog } from '../../widgets/dialogs/dialog.tsx'
import { openFromHost } from './open-chosen.ts'
import { loadProject, openSample } from './open.ts'
import { SAMPLES } from './samples.ts'

/** At most this much work is lost. */
const KEEP_WITHIN_MS = 500

/** Maps are large, so they are sent only when they change. Undefined while the host holds no copy. */
let keptMaps: MapFiles | undefined
let timer: number | undefined

export function keepUnsavedWork(): void {
  const keepOrTell = (): void =>
    void keep().catch((error: unknown) =>
      notify(`Unsaved work is not safe from a crash. ${messageOf(error)}`),
    )
  documents.watch((documents) => {
    if (hasUnsavedChanges(documents)) timer ??= setTimeout(keepOrTell, KEEP_WITHIN_MS)
    else if (keptMaps) keepOrTell()
  })
  session.watch(({ project }, before) => {
    if (project !== before.project)
      void host.noteShown(project?.folder && { kind: 'project', folder: project.folder })
  })
}

const textsOf = (files: FileSet) =>
  Object.fromEntries(
    Object.entries(files).filter((file): file is [string, string] => typeof file[1] === 'string'),
  )

async function keep(): Promise<void> {
  clearTimeout(timer)
  timer = undefined
  const { project } = session
  if (!project || !hasUnsavedChanges(documents)) {
    keptMaps = undefined
    return host.keepUnsaved(undefined, undefined)
  }

  const { name, folder } = project
  const { files } = documents
  const saved = folder ? documents.saved : {}
  const maps = Object.fromEntries(
    Object.entries(files).filter(
      (file): file is [string, Uint8Array] => typeof file[1] !== 'string' && file[1] !== saved[file[0]],
    ),
  )
  const changedMaps = holdsSame(maps, keptMaps) ? undefined : maps
  keptMaps = maps
  try {
    await host.keepUnsaved({ name, folder, files: textsOf(files), saved: textsOf(saved) }, changedMaps)
  } catch (error) {
    keptMaps = {}
    throw error
  }
}

/** Offers back the unsaved work that a crash left, or else opens again what was on show. */
export async function recoverFromCrash(): Promise<void> {
  if (!(await restoreUnsaved())) await reopenInterrupted()
}

async function reopenInterrupted(): Promise<void> {
  const interrupted = await host.findInterrupted()
  if (!interrupted) return
  const { project, isRepeat } = interrupted
  const sample = SAMPLES.find(({ id }) => project.kind === 'sample' && id === project.id)
  const name = project.kind === 'project' ? project.folder.name : project.id
  await host.noteShown(undefined)
  if (isRepeat && !(await askToReopen(name))) return

  if (sample) await openSample(sample)
  if (project.kind === 'project') await openFromHost(() => Promise.resolve(project))
  if (hasProject()) notify(`Drover crashed, and has opened ${name} again.`)
}

function askToReopen(name: string): Promise<true | undefined> {
  return ask((answer) => (
    <Dialog
      title={`Open ${name} again?`}
      description="Drover has crashed more than once, and this project may be the cause. A very large map or a very fine bake can use up the memory. Its files are unharmed."
      confirm={{ label: 'Open it', run: () => answer(true) }}
      onCancel={answer}
    />
  ))
}

async function restoreUnsaved(): Promise<boolean> {
  const isRestored = await attempt(
    'Unsaved work was not restored',
    'It will be offered again at the next start.',
    async () => {
      const found = await host.findUnsaved()
      const answer = found && (await askToRestore(found))
      if (answer === 'restore') {
        const { name, folder, files, saved } = found!.work
        loadProject({ name, folder }, { ...files, ...found!.maps }, { bake: true, play: false }, saved)
        await keep()
      }
      if (answer) await host.forgetFound()
      return answer === 'restore'
    },
  )
  return isRestored ?? false
}

function askToRestore({ work, maps, atMs }: Recovered): Promise<'restore' | 'discard' | undefined> {
  const paths = [
    ...Object.keys({ ...work.saved, ...work.files }).filter((path) => work.files[path] !== work.saved[path]),
    ...Object.keys(maps),
  ]
  return ask((answer) => (
    <Dialog
      title={`Restore the unsaved work on ${work.name}?`}
      description={`Drover ended before it was saved. The copy is from ${new Date(atMs).toLocaleString()}, and changes ${counted(paths.length, 'file')}: ${paths.join(', ')}.`}
      confirm={{ label: 'Restore', run: () => answer('restore') }}
      onCancel={answer}
      otherButtons={
        <>
          <button type="button" className="button" onClick={() => answer()}>
            Not now
          </button>
          <button type="button" className="button aside" onClick={() => answer('discard')}>
            Discard it
          </button>
        </>
      }
    />
  ))
}
