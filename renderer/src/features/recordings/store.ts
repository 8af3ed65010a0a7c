// What the Recordings panel shows. None of it is saved or undone.
import type { ProblemHeat, RecordedProblem } from '@drover/core/internal/analysis/replay'
import { Derived } from '../../state/derived.ts'
import { engine } from '../../state/engine.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { recordings, type OpenRecording } from '../../state/playback/recordings.ts'
import { results } from '../../state/results/results.ts'
import { projectStore } from '../../state/session.ts'
import { cached, watch } from '../../state/store.ts'

interface RecordingsView {
  /** It stays listed after going back to the scenario. */
  readonly lastWatched: OpenRecording | undefined
  readonly problem: RecordedProblem | undefined
  /** The list and the heat map keep to this code. */
  readonly code: string | undefined
  readonly showsHeat: boolean
  /** What there is to say of the scenario last made, while that is on show. */
  readonly made: { readonly scenarioName: string; readonly words: string } | undefined
}

export const recordingsView = projectStore<RecordingsView>({
  lastWatched: undefined,
  problem: undefined,
  code: undefined,
  showsHeat: false,
  made: undefined,
})

const watchedRecording = (): OpenRecording | undefined => recordings.all.find((each) => each === onShow.feed)

watch(watchedRecording, (lastWatched) => lastWatched && recordingsView.set({ lastWatched }))

/** The one whose problems are listed. */
export const listedRecording = (): OpenRecording | undefined =>
  recordings.all.find((each) => each === recordingsView.lastWatched) ?? recordings.all[0]

export const reviewedCount = (): number => recordings.all.filter(({ verdict }) => verdict).length

/** How many problems of each code the recordings have between them. */
export const countsByCode = cached(() => {
  const problems = recordings.all.flatMap(({ verdict }) => verdict?.problems ?? [])
  return new Map([...Map.groupBy(problems, ({ code }) => code)].map(([code, { length }]) => [code, length]))
})

/** A code that no problem has any longer gives way to all. */
export const chosenCode = cached(() => {
  const { code } = recordingsView
  return code !== undefined && countsByCode().has(code) ? code : undefined
})

export function shownProblemsOf({ verdict }: OpenRecording): readonly RecordedProblem[] {
  const [problems, code] = [verdict?.problems ?? [], chosenCode()]
  return code === undefined ? problems : problems.filter((problem) => problem.code === code)
}

export const heatMap = new Derived<ProblemHeat>({
  job: 'problem-heat',
  plan() {
    const frame = results.geometry?.frame
    if (!frame || !recordingsView.showsHeat) return undefined
    const places = recordings.all.map((each) => shownProblemsOf(each).map(({ position }) => position))
    return {
      key: [frame, chosenCode(), ...recordings.all.map(({ verdict }) => verdict)],
      work: () => engine().call((api) => api.problemHeat(frame, places)),
    }
  },
  startsUnasked: () => true,
})

/** An episode that is still going on is a new object each time that a running game is judged. */
export const isSameProblem = (a: RecordedProblem, b: RecordedProblem | undefined): boolean =>
  a.code === b?.code && a.actor === b.actor && a.atMs === b.atMs
