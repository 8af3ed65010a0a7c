import { starterFiles } from '@drover/core/internal/pipeline'
import { PROJECT_FILE, TUNING_FILE, type FileSet } from '@drover/core/internal/project'
import { useDocuments } from '../documents/index.ts'
import { resetResults } from '../engine/derive.ts'
import { host, type Folder } from '../host/index.ts'
import { pause } from '../playback/playback.ts'
import { goToProblem } from '../problems/go-to-problem.ts'
import { attempt, notify } from '../view/notices.ts'
import { useView } from '../view/view-store.ts'
import { fetchSample, type Sample } from './samples.ts'
import { mayLeaveProject } from './save.ts'
import { refreshRecent, useSession, type OpenProject } from './session.ts'

let lastId = 0

export async function openFolder(folder: Folder): Promise<void> {
  if (!(await mayLeaveProject())) return
  const documents = await host.readDocuments(folder.path)
  // A project need not have a tuning. Its file is written only if it is edited.
  load(
    { name: folder.name, folder },
    { [TUNING_FILE]: starterFiles()[TUNING_FILE]!, ...documents },
    { bake: true, play: false },
  )
  await refreshRecent()
}

export async function openSample(sample: Sample): Promise<void> {
  const files = await attempt('The sample did not open', 'Its files could not be read.', () =>
    fetchSample(sample),
  )
  if (!files) return
  load({ name: sample.id, folder: undefined }, { ...starterFiles(), ...files }, { bake: true, play: true })
  useView.setState({ scenarioName: sample.scenarioName })
}

export async function startEmptyProject(name = 'Untitled'): Promise<void> {
  if (await mayLeaveProject()) load({ name, folder: undefined }, starterFiles())
}

export async function closeProject(): Promise<void> {
  if (await mayLeaveProject()) load(undefined, {})
}

function load(
  project: Omit<OpenProject, 'id'> | undefined,
  files: FileSet,
  then = { bake: false, play: false },
): void {
  pause()
  notify('')
  useDocuments.getState().load({}, {})
  useView.setState(useView.getInitialState())
  resetResults(then)
  useSession.setState({ project: project && { ...project, id: ++lastId } })
  useDocuments.getState().load(files, files)

  const { parsed } = useDocuments.getState()
  const [fault] = [PROJECT_FILE, ...Object.keys(parsed)].flatMap((path) => parsed[path]?.problems ?? [])
  if (fault) goToProblem(fault)
}
