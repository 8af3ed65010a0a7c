// Keeps the results in step with the documents: map → navmesh → run. Each stays on show until it is replaced.
import { geometryInputsOf, type Geometry } from '@drover/core/internal/bake/geometry'
import type { Problem } from '@drover/core/internal/problems'
import { scenarioPath, type Project } from '@drover/core/internal/project'
import { doorsOf, zonesOf } from '@drover/core/internal/runtime/navigation'
import { shallow } from 'zustand/shallow'
import { projectOf, scenarioNamesOf, scenarioOf, tuningOf, useDocuments } from '../documents/index.ts'
import { play, seek, usePlayback } from '../playback/playback.ts'
import { useCursor, useView } from '../view/view-store.ts'
import { mapOutline } from '../viewport/map-outline.ts'
import { runBake } from './bake-job.ts'
import { engine, engineFor, stopEngine } from './engine.ts'
import { dropJobs, runJob, useJobs, type Outcome } from './jobs.ts'
import { unpackRun } from './packed-run.ts'
import {
  bakeKeyOf,
  hasLevel,
  LONGEST_AUTO_BAKE_MS,
  needsBake,
  projectToRun,
  useResults,
  type Results,
} from './results.ts'

type Step = NonNullable<Results['failure']>['step']

const STARTER_SCENARIO = 'first-fight'
const STEP_NAMES = { map: 'Reading the map', bake: 'The bake', run: 'The run' }

/** What each step was last started with. */
let inputs: { placement?: string; mapFiles?: unknown[]; bake?: string; run?: unknown[] } = {}
/** What an opening still owes. */
let pending = { bake: false, play: false }
/** The project whose geometry is shown. */
let mapped: Project | undefined

export function deriveFromDocuments(): void {
  useDocuments.subscribe(refresh)
  useView.subscribe(refresh)
}

/** Forgets everything derived, and says what is to happen unasked once the next documents are loaded. */
export function resetResults(then: typeof pending): void {
  stopEngine()
  inputs = {}
  pending = { ...then }
  clearResults()
}

/** Call this when a map file has changed on disk. The camera stays, and the navmesh follows as after an edit. */
export function reloadMaps(): void {
  inputs.mapFiles = undefined
  refresh()
}

export function setAutoBake(isAutoBake: boolean): void {
  useResults.setState({ isAutoBake })
  if (!useJobs.getState().running.bake) inputs.bake = undefined
  refresh()
}

export function retry(): void {
  const step = useResults.getState().failure?.step
  if (step === 'map') inputs = {}
  if (step === 'run') inputs.run = undefined
  if (step === 'bake') void bakeProject()
  else refresh()
}

/** Bakes what has changed or, if nothing has, every tile afresh. */
export async function bakeProject(): Promise<void> {
  const project = projectOf(useDocuments.getState())!
  const results = useResults.getState()
  inputs.bake = bakeInputsNow(project)
  dropJobs('estimate', 'validate', 'run')
  useResults.setState({ failure: undefined })
  const outcome = await runBake(project, !needsBake(results, project))
  if (outcome.status === 'dropped') return
  if (outcome.status !== 'done') useResults.setState({ failure: failureOf('bake', outcome) })
  inputs.run = undefined
  refresh()
  if (outcome.status === 'done' && !results.baked && wantsStarterScenario(project))
    await addStarterScenario(STARTER_SCENARIO)
}

/** Not on the first piece of a level that is being drawn, nor where the edit would end the chance to redo. */
function wantsStarterScenario({ maps, navmesh }: Project): boolean {
  const documents = useDocuments.getState()
  return (
    (maps.length > 0 || navmesh !== undefined) &&
    documents.future.length === 0 &&
    scenarioNamesOf(documents).length === 0
  )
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

/** Starts the first step that is behind. A short step is left to finish, and then takes up the latest edit. */
function refresh(): void {
  const project = projectOf(useDocuments.getState())
  if (followMap(project) || followBake(project)) return
  followRun(project)
}

/** Whether the step is at work, as with `followBake`. */
function followMap(project: Project | undefined): boolean {
  if (useJobs.getState().running.map) return true
  const placement = JSON.stringify(project ? geometryInputsOf(project) : null)
  const mapFiles = Object.values(useDocuments.getState().files).filter(
    (contents) => typeof contents !== 'string',
  )
  const haveFilesChanged = !shallow(mapFiles, inputs.mapFiles)
  if (placement === inputs.placement && !haveFilesChanged) return false

  inputs = { ...inputs, placement, mapFiles, bake: undefined }
  if (haveFilesChanged) useResults.setState(({ mapRevision }) => ({ mapRevision: mapRevision + 1 }))
  if (project && hasLevel(project)) void readMap(project, haveFilesChanged)
  else {
    dropJobs('estimate', 'bake', 'validate', 'scenario', 'run')
    clearResults()
    // An empty level has been opened, and what is drawn in it from now on is an edit.
    if (project) pending.bake = false
  }
  return true
}

function followBake(project: Project | undefined): boolean {
  const results = useResults.getState()
  const { running } = useJobs.getState()
  if (!project || !results.geometry || results.failure?.step === 'map') return false
  const bakeInputs = bakeInputsNow(project)
  if (running.estimate) return true
  if (bakeInputs === inputs.bake) return running.bake !== undefined
  // Stopping a bake stops its workers, which costs more than a short one has left to do.
  if (running.bake && (results.estimate?.timeMs ?? 0) <= LONGEST_AUTO_BAKE_MS) return true

  dropJobs('bake')
  inputs.bake = bakeInputs
  if (results.failure?.step === 'bake') useResults.setState({ failure: undefined })
  if (!needsBake(results, project)) return false
  void planBake(project)
  return true
}

function followRun(project: Project | undefined): void {
  const documents = useDocuments.getState()
  const { scenarioName } = useView.getState()
  const results = useResults.getState()
  const { baked, geometry } = results
  const level = projectToRun(results, project)
  const markup =
    level && geometry && JSON.stringify([doorsOf(level, geometry.frame), zonesOf(level, geometry.frame)])
  const run = [baked, markup, tuningOf(documents), scenarioName, scenarioOf(documents, scenarioName)]
  if (shallow(run, inputs.run)) return
  inputs.run = run
  void runScenario(baked && level)
}

const bakeInputsNow = (project: Project): string =>
  `${useResults.getState().mapRevision} ${bakeKeyOf(project)}`

async function readMap(project: Project, haveFilesChanged: boolean): Promise<void> {
  const outcome = await runJob('map', 'Reading the map', () =>
    engine().call((api) => api.geometry(project, haveFilesChanged)),
  )
  if (outcome.status === 'dropped') return
  if (outcome.status === 'done') showGeometry(project, outcome.value)
  else {
    dropJobs('estimate', 'bake')
    useResults.setState({ failure: failureOf('map', outcome) })
  }
  refresh()
}

function showGeometry(project: Project, geometry: Geometry): void {
  const before = mapped
  const isKnown = ({ file, up }: Project['maps'][number]): boolean =>
    before?.maps.some((map) => map.file === file && map.up === up) ?? false
  const hasNewMap =
    !project.maps.every(isKnown) || JSON.stringify(project.navmesh) !== JSON.stringify(before?.navmesh)
  const isRescaled = before !== undefined && !shallow(before.world, project.world)
  const hasMoved = JSON.stringify(geometry.frame) !== JSON.stringify(useResults.getState().geometry?.frame)
  // What was derived from another level, or in another frame, would be drawn in the wrong place.
  if (hasMoved || (hasNewMap && !project.maps.some(isKnown))) {
    dropJobs('estimate', 'bake', 'validate', 'scenario', 'run')
    useResults.setState({ estimate: undefined, baked: undefined, played: undefined })
    inputs.bake = undefined
  }

  const shouldFrame = hasNewMap || isRescaled || (!before && pending.bake)
  mapped = project
  useResults.setState({ geometry, failure: undefined })
  if (!shouldFrame) return
  useView.setState({ cutYards: Infinity, frameRequest: { points: mapOutline(geometry) } })
}

async function planBake(project: Project): Promise<void> {
  const bakeInputs = inputs.bake
  const outcome = await runJob('estimate', 'Planning the bake', () =>
    engine().call((api) => api.estimate(project)),
  )
  if (outcome.status === 'dropped') return
  const estimate = outcome.status === 'done' ? outcome.value : undefined
  useResults.setState({ estimate, ...(!estimate && { failure: failureOf('bake', outcome) }) })
  const isWanted =
    estimate &&
    (pending.bake || (useResults.getState().isAutoBake && estimate.timeMs <= LONGEST_AUTO_BAKE_MS))
  if (!isWanted || bakeInputs !== bakeInputsNow(projectOf(useDocuments.getState())!)) {
    refresh()
    return
  }
  pending.bake = false
  await bakeProject()
}

async function runScenario(level: Project | undefined): Promise<void> {
  const { played } = useResults.getState()
  const { scenarioName } = useView.getState()
  const [tuning, scenario] = [
    tuningOf(useDocuments.getState()),
    scenarioOf(useDocuments.getState(), scenarioName),
  ]
  if (!level || !tuning || !scenario || scenarioName === undefined) {
    dropJobs('run')
    showRun(undefined, undefined)
    return
  }

  const outcome = await runJob('run', 'Running', async (job) => {
    const packed = await engineFor(job).call((api) => api.run(job.id, level, tuning, scenario))
    // Taking in a large run and showing it are each work enough for one task.
    await new Promise((resolve) => setTimeout(resolve))
    return unpackRun(packed)
  })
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
  useResults.setState(({ isAutoBake, mapRevision }) => ({
    ...useResults.getInitialState(),
    isAutoBake,
    mapRevision,
  }))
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
