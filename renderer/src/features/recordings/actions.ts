import type { MadeScenario, RecordedProblem } from '@drover/core/internal/analysis/replay'
import { counted } from '@drover/core/internal/problems'
import { boundsOf, mapBounds, toLocal } from '@drover/core/internal/space'
import { addNewScenario } from '../../actions/new-scenario.ts'
import { cornersRound, showPlace } from '../../actions/show-place.ts'
import { engineFor } from '../../state/engine.ts'
import { runJob } from '../../state/jobs.ts'
import { notify } from '../../state/notices.ts'
import { backToScenario, onShow, watchFeed, type Feed } from '../../state/playback/on-show.ts'
import { stopAt } from '../../state/playback/playback.ts'
import { FileRecording, requestFor } from '../../state/playback/recording-file.ts'
import { recordings, type OpenRecording } from '../../state/playback/recordings.ts'
import { results } from '../../state/results/results.ts'
import { watch } from '../../state/store.ts'
import { bringIntoView, explainActor, view } from '../../state/view.ts'
import { showFailure } from '../../widgets/dialogs/prompts.tsx'
import { listedRecording, recordingsView, reviewedCount, shownProblemsOf } from './store.ts'

export const MAKING_JOB = 'scenario-of-problem'

/** The ground shown round a problem, so that it is seen in its place. */
const MARGIN_YARDS = 9

export function watchRecording(recording: OpenRecording): void {
  if (recording instanceof FileRecording) recording.frames.forgetFailure()
  watchFeed(recording)
}

/** The level with no actor on it, since they would hide the heat. */
const HEAT_FEED: Feed = {
  kind: 'Heat map',
  get name() {
    return `of ${counted(reviewedCount(), 'recording')}`
  },
}

export function showHeat(showsHeat: boolean): void {
  const [listed, { geometry }] = [listedRecording(), results]
  recordingsView.set({ showsHeat })
  if (showsHeat) {
    watchFeed(HEAT_FEED)
    const places = recordings.all.flatMap(shownProblemsOf).flatMap(({ position }) => position)
    if (!geometry || places.length === 0) return
    const { min, max } = mapBounds(boundsOf(places), (corner) => toLocal(geometry.frame, corner))
    bringIntoView(
      [min, max, [min[0], min[1], max[2]] as const, [max[0], max[1], min[2]] as const].flatMap((corner) =>
        cornersRound(corner, MARGIN_YARDS),
      ),
    )
  } else if (onShow.feed === HEAT_FEED) {
    if (listed) watchFeed(listed)
    else backToScenario()
  }
}

watch(
  () => recordings.all.length === 0,
  (isEmpty) => isEmpty && showHeat(false),
)

/** Goes to a moment of a recording, on its own clock, reading that part of it if need be. */
export async function goToMoment(recording: OpenRecording, atMs: number): Promise<void> {
  watchFeed(recording)
  const request = (lastRequest = {})
  const isCovered = (await recording.cover?.(atMs)) ?? true
  if (!isCovered || request !== lastRequest || onShow.feed !== recording || !recording.footage) return
  if (atMs < onShow.originMs) notify('That moment is no longer kept.')
  stopAt(atMs - onShow.originMs)
}

let lastRequest: object

export function goToRecordedProblem(recording: OpenRecording, problem: RecordedProblem): Promise<void> {
  const frame = results.geometry?.frame
  recordingsView.set({ problem })
  if (frame) showPlace(toLocal(frame, problem.position), MARGIN_YARDS)
  explainActor(problem.actor)
  return goToMoment(recording, problem.atMs)
}

/** Adds a scenario of the seconds round a problem, as one step to undo, and turns to it. */
export async function makeScenario(recording: OpenRecording, problem: RecordedProblem): Promise<void> {
  const outcome = await runJob(MAKING_JOB, 'Making a scenario', async (job) => {
    const request = requestFor(recording, await recording.contents!())
    return engineFor(job).call((api) => api.scenarioOfProblem(job.id, request, problem))
  })
  if (outcome.status === 'failed')
    await showFailure('No scenario was made', 'Nothing has changed.', outcome.problems)
  if (outcome.status === 'done') addScenario(outcome.value, problem)
}

function addScenario({ name, text, verdict }: MadeScenario, { actor, position }: RecordedProblem): void {
  const scenarioName = addNewScenario(name, text)
  view.set({ scenarioName })
  stopAt(0)
  explainActor(actor)
  showPlace(toLocal(results.geometry!.frame, position), 1.5 * MARGIN_YARDS)
  recordingsView.set({ showsHeat: false, made: { scenarioName, words: verdict } })
}
