// Plays a fault's scenario in the viewport, on the files as they are now, so that a cure can be seen to work.
import { checkValue, valueOrThrow } from '@drover/core/internal/settings'
import { scenarioFormat } from '@drover/core/internal/simulation/scenario'
import { toLocal } from '@drover/core/internal/space'
import { signal } from '@preact/signals-core'
import { showPlace } from '../../actions/show-place.ts'
import { Derived } from '../../state/derived.ts'
import { documents, tuningOf } from '../../state/documents/index.ts'
import { backToScenario, onShow, watchFeed, type Feed } from '../../state/playback/on-show.ts'
import { play, stopAt } from '../../state/playback/playback.ts'
import { isBuilding, navmesh, needsBake, projectToRun } from '../../state/results/navmesh.ts'
import { results } from '../../state/results/results.ts'
import { playScenario, type Played } from '../../state/results/run.ts'
import { cached, watch } from '../../state/store.ts'
import { explainActor } from '../../state/view.ts'
import { actorsAt } from '../../viewport/shown.ts'
import { titleOfCode } from '../../widgets/code-title.ts'
import { listedFault, type ListedFault } from './faults.ts'
import { hunting } from './store.ts'

/** Playback starts this long before the fault, so that it is seen to happen. */
const LEAD_IN_MS = 1000
const FOLLOWED_MS = 4000
const MARGIN_YARDS = 10

const shown = signal<{ readonly feed: Feed; readonly faultId: number }>()

export const watchedFault = cached((): ListedFault | undefined =>
  onShow.feed === shown.value?.feed ? listedFault(shown.value?.faultId) : undefined,
)

export const isWatchingFault = cached(() => watchedFault() !== undefined)

const replay = new Derived<Played>({
  job: 'hunt-replay',
  label: 'Running',
  plan() {
    const [fault, project, tuning] = [watchedFault()?.fault, projectToRun(), tuningOf(documents)]
    if (!fault || !project || !tuning) return undefined
    return {
      key: [navmesh.value, project, tuning, fault.name],
      async work(job) {
        const scenario = valueOrThrow(checkValue(fault.scenario, scenarioFormat.schema))
        return { scenarioName: fault.name, tuning, run: await playScenario(job, project, tuning, scenario) }
      },
    }
  },
  startsUnasked: () => !isBuilding(),
  stopsWhenOvertaken: () => true,
  // An edit keeps the moment on show, as it does for any scenario.
  onDone: ({ scenarioName }, before) => scenarioName !== before?.scenarioName && goToFault(),
})

function feedOf(faultId: number): Feed {
  return {
    kind: 'Fault',
    get name() {
      const listed = listedFault(faultId)
      return listed ? `#${listed.rank} ${titleOfCode(listed.fault.code)}` : ''
    },
    get note() {
      const [problem] = replay.failure ?? []
      if (problem) return `It cannot be played: ${problem.message}`
      if (needsBake()) return 'On the last navmesh, which is out of date.'
      return listedFault(faultId)?.standing === 'gone' ? 'It no longer happens.' : undefined
    },
    get played() {
      return replay.failure ? undefined : replay.value
    },
  }
}

export function watchFault(faultId: number): void {
  if (watchedFault()?.fault.id === faultId && replay.value) {
    goToFault()
    return
  }
  replay.clear()
  const feed = feedOf(faultId)
  shown.value = { feed, faultId }
  watchFeed(feed)
  frameFault()
}

/** The fault's place and, once it has been played, where its actor goes from there. */
function frameFault(): void {
  const { position, actor, atMs } = watchedFault()!.fault
  const at = toLocal(results.geometry!.frame, position)
  const { recording } = onShow
  const later = recording && actorsAt(recording, atMs + FOLLOWED_MS).find(({ track }) => track.id === actor)
  showPlace(at, MARGIN_YARDS, later ? [later.position] : [])
}

function goToFault(): void {
  const { atMs, actor } = watchedFault()!.fault
  frameFault()
  explainActor(actor)
  stopAt(atMs - LEAD_IN_MS)
  play()
}

// The next hunt gives the same ids to other faults.
watch(
  () => hunting.value?.jobId,
  () => shown.value && onShow.feed === shown.value.feed && backToScenario(),
)
