import { starterFiles } from '@drover/core/internal/pipeline'
import { DroverError } from '@drover/core/internal/problems'
import { PROJECT_FILE, type FileSet } from '@drover/core/internal/project'
import { parseDocument } from '@drover/core/internal/settings'
import { decodeText } from '@drover/core/internal/text'
import { attempt } from '../../actions/attempt.ts'
import { DOCUMENT_KINDS, documents, isDocument, textsOf } from '../../state/documents/index.ts'
import { stopEngine } from '../../state/engine.ts'
import { goToProblem } from '../../state/go-to-problem.ts'
import { host, type Folder } from '../../state/host/index.ts'
import { notify } from '../../state/notices.ts'
import { pause } from '../../state/playback/playback.ts'
import { opening } from '../../state/results/geometry.ts'
import { refreshRecent, session, type OpenProject } from '../../state/session.ts'
import { view } from '../../state/view.ts'
import { withTuning } from './outside-changes.tsx'
import { fetchSample, type Sample } from './samples.ts'
import { mayLeaveProject } from './save.ts'

let lastId = 0

export async function openFolder(folder: Folder): Promise<void> {
  if (!(await mayLeaveProject())) return
  const documents = withTuning(await host.readDocuments(folder.path))
  requireKnownVersions(documents)
  loadProject({ name: folder.name, folder }, documents, { bake: true, play: false })
  await refreshRecent()
}

/** Like a sample, it is a copy in memory, and its first save asks for a folder. */
export async function openUnzipped(name: string, unzipped: ReadonlyMap<string, Uint8Array>): Promise<void> {
  const files = Object.fromEntries(
    [...unzipped].map(([path, bytes]) => [path, isDocument(path) ? decodeText(bytes) : bytes]),
  )
  requireKnownVersions(textsOf(files))
  if (!(await mayLeaveProject())) return
  loadProject({ name, folder: undefined }, { ...starterFiles(), ...files }, { bake: true, play: false })
}

/** A project from a newer release is not opened at all, so nothing here can change it. */
function requireKnownVersions(documents: Partial<Record<string, string>>): void {
  const newer = DOCUMENT_KINDS.flatMap(({ pattern: path, format }) => {
    const checked = documents[path] === undefined ? undefined : parseDocument(documents[path], path, format)
    return checked?.ok === false ? checked.problems.filter(({ code }) => code === 'newer-format') : []
  })
  if (newer.length > 0) throw new DroverError(newer)
}

export async function openSample(sample: Sample): Promise<void> {
  const files = await attempt('The sample did not open', 'Its files could not be read.', () =>
    fetchSample(sample),
  )
  if (!files) return
  loadProject(
    { name: sample.id, folder: undefined },
    { ...starterFiles(), ...files },
    { bake: true, play: true },
  )
  view.set({ scenarioName: sample.scenarioName })
  await host.noteShown({ kind: 'sample', id: sample.id })
}

export async function startEmptyProject(name = 'Untitled'): Promise<void> {
  if (await mayLeaveProject()) loadProject({ name, folder: undefined }, starterFiles())
}

export async function closeProject(): Promise<void> {
  if (await mayLeaveProject()) loadProject(undefined, {})
}

export function loadProject(
  project: Omit<OpenProject, 'id'> | undefined,
  files: FileSet,
  then = { bake: false, play: false },
  saved = files,
): void {
  pause()
  notify('')
  documents.load({}, {})
  view.reset()
  stopEngine()
  opening.set(then)
  session.set({ project: project && { ...project, id: ++lastId } })
  documents.load(files, saved)

  const { parsed } = documents
  const [fault] = [PROJECT_FILE, ...Object.keys(parsed)].flatMap((path) => parsed[path]?.problems ?? [])
  if (fault) goToProblem(fault)
}
