// What the viewport, the transport and the Timeline play: the current scenario's run, or a feed in its place.
import type { Footage, RecordedProblem } from '@drover/core/internal/analysis/replay'
import type { Recording } from '@drover/core/internal/analysis/trace'
import { signal } from '@preact/signals-core'
import { lineage } from '../results/geometry.ts'
import { results } from '../results/results.ts'
import type { Played } from '../results/run.ts'
import { PLACE_TOOL, PLAY_TOOL } from '../scenario-editor.ts'
import { projectId } from '../session.ts'
import { watch } from '../store.ts'
import { view } from '../view.ts'

/** Something to watch other than the current scenario. A property that changes is a getter that reads signals. */
export interface Feed {
  /** What the viewport calls it, such as "Recording". */
  readonly kind: string
  readonly name: string
  /** Why there is nothing to play, if there should be. */
  readonly note?: string | undefined
  /** A simulation has this, with every decision. */
  readonly played?: Played | undefined
  /** A game has these two. */
  readonly footage?: Footage | undefined
  readonly problems?: readonly RecordedProblem[] | undefined
  /** More footage is coming, so playback waits at the end and does not stop. */
  readonly isGrowing?: boolean
}

const feed = signal<Feed>()
const NO_PROBLEMS: readonly RecordedProblem[] = []

export const onShow = {
  get feed(): Feed | undefined {
    return feed.value
  },
  /** The simulation on show. There is none while a game's footage is. */
  get played(): Played | undefined {
    return feed.value ? feed.value.played : results.played
  },
  get recording(): Recording | undefined {
    return feed.value?.footage ?? this.played?.run.recording
  },
  /** What the clock says at the first frame. */
  get originMs(): number {
    return feed.value?.footage?.originMs ?? 0
  },
  /** Those of a game's footage, dated by its clock. */
  get problems(): readonly RecordedProblem[] {
    return feed.value?.problems ?? NO_PROBLEMS
  },
}

export function watchFeed(next: Feed): void {
  if (isActingInScenario()) view.set({ tool: 'select' })
  feed.value = next
}

export function backToScenario(): void {
  feed.value = undefined
}

const isActingInScenario = (): boolean => view.tool === PLAY_TOOL || view.tool === PLACE_TOOL

// Whoever turns to a scenario wants to see it. In another level, a feed would be drawn in the wrong place.
watch(projectId, backToScenario)
watch(lineage, backToScenario)
watch(isActingInScenario, (isActing) => isActing && backToScenario())
watch(() => view.scenarioName, backToScenario)
watch(
  () => view.selection,
  (selection) => selection?.kind === 'scenario' && backToScenario(),
)
