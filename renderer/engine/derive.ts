// Keeps the results in step with the documents: map → navmesh → run. Only the bake waits to be asked.
import { geometryInputsOf } from '@drover/core/internal/geometry'
import type { Problem } from '@drover/core/internal/problems'
import { scenarioPath, type Project } from '@drover/core/internal/project'
import type { Vec3 } from '@drover/core/internal/space'
import { shallow } from 'zustand/shallow'
import { projectOf, scenarioNamesOf, scenarioOf, tuningOf, useDocuments } from '../documents/index.ts'
import { play, seek, usePlayback } from '../playback/playback.ts'
import { bringIntoView, useCursor, useView } from '../view/view-store.ts'
import { mapOutline } from '../viewport/map-outline.ts'
import type { Ray } from '../viewport/orbit.ts'
import { engine, engineFor, stopEngine } from './engine.ts'
import { dropJobs, runJob, useJobs, type Outcome } from './jobs.ts'
import { hasLevel, needsBake, useResults, type Results } from './results.ts'

type Step = NonNullable<Results['failure']>['step']

const STARTER_SCENARIO = 'first-fight'
const STEP_NAMES = { map: 'Reading the map', bake: 'The bake', run: 'The run' }

/** What each step was last started with. */
let inputs: { placement?: string; mapFiles?: unknown[]; run?: unknown[] } = {}
/** What an opening still owes. */
let pending = { bake: false, play: false }
/** The project whose geometry is shown. */
let mapped: Project | undefined
/** The camera moves for another level, and stays put through edits to the same one. */
let framedLevel = ''

export function deriveFromDocuments(): void {
  useDocuments.subscribe(refresh)
  useView.subscribe(refresh)
}

/** Forgets everything derived, and says what is to happen unasked once the next documents are loaded. */
export function resetResults(then: typeof pending): void {
  stopEngine()
  inputs = {}
  pending = { ...then }
  framedLevel = ''
  clearResults()
}

export function retry(): void {
  const step = useResults.getState().failure?.step
  if (step === 'map') inputs = {}
  if (step === 'run') inputs.run = undefined
  if (step === 'bake') void bakeProject()
  else refresh()
}

export async function bakeProject(): Promise<void> {
  const project = projectOf(useDocuments.getState())!
  const isFirst = !useResults.getState().baked
  const force = !needsBake(useResults.getState(), project)
  const startMs = performance.now()
  dropJobs('run')
  useResults.setState({ failure: undefined })
  const outcome = await runJob('bake', 'Baking', (job) =>
    engineFor(job).call((api) => api.bake(job.id, project, force)),
  )
  if (outcome.status === 'dropped') return

  if (outcome.status === 'done')
    useResults.setState({ baked: { project, agents: outcome.value, tookMs: performance.now() - startMs } })
  else useResults.setState({ failure: failureOf('bake', outcome) })
  inputs.run = undefined
  refresh()
  if (isFirst && outcome.status === 'done' && scenarioNamesOf(useDocuments.getState()).length === 0) {
    await addStarterScenario(STARTER_SCENARIO)
  }
}

/** Adds a small fight on the baked map, and turns to it. */
export async function addStarterScenario(scenarioName: string): Promise<void> {
  const { project } = useResults.getState().baked!
  const outcome = await runJob('scenario', 'Placing a party', () =>
    engine().call((api) => api.starterScenario(project)),
  )
  if (outcome.status === 'failed') useResults.setState({ failure: failureOf('run', outcome) })
  if (outcome.status !== 'done') return
  useDocuments.getState().write({ [scenarioPath(scenarioName)]: outcome.value })
  useView.setState({ scenarioName })
}

export async function pickSurface(ray: Ray, cutYards: number): Promise<Vec3 | undefined> {
  const project = mapped
  // The engine may be stopped meanwhile, and then there is nothing under the pointer.
  return (
    project &&
    engine()
      .call((api) => api.pick(project, ray, cutYards))
      .catch(() => undefined)
  )
}

function refresh(): void {
  const documents = useDocuments.getState()
  const project = projectOf(documents)
  const placement = JSON.stringify(project ? geometryInputsOf(project) : null)
  const mapFiles = Object.values(documents.files).filter((contents) => typeof contents !== 'string')
  const haveFilesChanged = !shallow(mapFiles, inputs.mapFiles)
  if (placement !== inputs.placement || haveFilesChanged) {
    inputs = { placement, mapFiles }
    void readMap(project, haveFilesChanged)
  }

  const { scenarioName } = useView.getState()
  const run = [
    useResults.getState().baked,
    tuningOf(documents),
    scenarioName,
    scenarioOf(documents, scenarioName),
  ]
  if (shallow(run, inputs.run) || useJobs.getState().running.bake) return
  inputs.run = run
  void runScenario()
}

async function readMap(project: Project | undefined, haveFilesChanged: boolean): Promise<void> {
  dropJobs('map', 'bake', 'scenario', 'run')
  clearResults()
  if (!project || !hasLevel(project)) return
  const outcome = await runJob('map', 'Reading the map', () =>
    engine().call((api) => api.geometry(project, haveFilesChanged)),
  )
  if (outcome.status === 'dropped') return
  if (outcome.status !== 'done') {
    useResults.setState({ failure: failureOf('map', outcome) })
    return
  }

  mapped = project
  useResults.setState({ geometry: outcome.value })
  const level = JSON.stringify([outcome.value.frame, project.maps.map(({ file, up }) => [file, up])])
  if (level !== framedLevel) {
    useView.setState({ cutYards: Infinity })
    bringIntoView(mapOutline(outcome.value))
  }
  framedLevel = level
  if (!pending.bake) return
  pending.bake = false
  await bakeProject()
}

async function runScenario(): Promise<void> {
  const { baked, played } = useResults.getState()
  const { scenarioName } = useView.getState()
  const [tuning, scenario] = [
    tuningOf(useDocuments.getState()),
    scenarioOf(useDocuments.getState(), scenarioName),
  ]
  if (!baked || !tuning || !scenario || scenarioName === undefined) {
    dropJobs('run')
    showRun(undefined, undefined)
    return
  }

  const outcome = await runJob('run', 'Running', (job) =>
    engineFor(job).call((api) => api.run(job.id, baked.project, tuning, scenario)),
  )
  if (outcome.status === 'dropped') return
  if (outcome.status !== 'done') {
    showRun(undefined, failureOf('run', outcome, scenarioPath(scenarioName)))
    return
  }

  showRun({ scenarioName, tuning, run: outcome.value }, undefined)
  const isAnother = played !== undefined && played.scenarioName !== scenarioName
  seek(isAnother ? 0 : usePlayback.getState().timeMs)
  if (pending.play) play()
  pending.play = false
}

/** A run's news never hides the failure of an earlier step. */
function showRun(played: Results['played'], failure: Results['failure']): void {
  const earlier = useResults.getState().failure
  useResults.setState({ played, failure: earlier && earlier.step !== 'run' ? earlier : failure })
}

function clearResults(): void {
  mapped = undefined
  useCursor.setState({ point: undefined })
  useResults.setState(useResults.getInitialState())
  seek(0)
}

function failureOf(step: Step, outcome: Outcome<unknown>, file?: string): Results['failure'] {
  if (outcome.status === 'failed') {
    return { step, problems: outcome.problems.map((problem) => ({ ...problem, file: problem.file ?? file })) }
  }
  const cancelled: Problem = {
    code: 'cancelled',
    severity: 'note',
    message: `${STEP_NAMES[step]} was cancelled.`,
    remedy: '',
  }
  return { step, problems: [cancelled] }
}
