import {
  SEARCH_LIMITS,
  withValues,
  type Dial,
  type SearchResult,
} from '@drover/core/internal/analysis/comparison'
import { TUNING_FILE } from '@drover/core/internal/project'
import type { MetricName } from '@drover/core/internal/simulation/scenario'
import { Derived, WAITING } from '../../../state/derived.ts'
import { documents } from '../../../state/documents/index.ts'
import { engineFor } from '../../../state/engine.ts'
import { notify } from '../../../state/notices.ts'
import { projectStore } from '../../../state/session.ts'
import { holdsSame } from '../../../state/store.ts'
import { trialsNow, type Scope } from '../trials.ts'

interface SearchState {
  readonly dials: readonly Dial[]
  readonly improve: MetricName
  readonly scope: Scope
  readonly seeds: number
  /** Undefined follows the number of settings. */
  readonly candidates: number | undefined
  /** The winner last accepted, and the key of the same search from then on. */
  readonly accepted:
    { readonly result: SearchResult; readonly key: readonly unknown[] | undefined } | undefined
}

export const searchChoices = projectStore<SearchState>({
  dials: [],
  improve: 'jitterEpisodes',
  scope: 'current',
  seeds: SEARCH_LIMITS.seeds.default,
  candidates: undefined,
  accepted: undefined,
})

export const tuningText = (): string => documents.files[TUNING_FILE] as string

export const searching = new Derived<SearchResult>({
  job: 'tune',
  label: 'Searching',
  plan() {
    const { dials, improve, scope, seeds, candidates } = searchChoices
    const trials = trialsNow(scope)
    if (!trials) return WAITING
    const { project, scenarios, key } = trials
    const vary = dials.map(({ setting, from, to }) => ({ setting, range: [from, to] as const }))
    const aims = { vary, improve, seeds, candidates }
    const request = { tuningText: tuningText(), scenarios, ...aims }
    return {
      key: [...key, JSON.stringify(aims)],
      work: (job) => engineFor(job).call((api) => api.searchTunings(job.id, project, request)),
    }
  },
})

/** A winner answers one question about one tuning, level and set of scenarios, and is offered only while they last. */
export function standingOf(result: SearchResult): 'offered' | 'accepted' | 'stale' {
  if (searching.current === result) return 'offered'
  const { accepted } = searchChoices
  return accepted?.result === result && searching.key && holdsSame(accepted.key, searching.key)
    ? 'accepted'
    : 'stale'
}

export const winningText = ({ winner }: SearchResult): string => withValues(tuningText(), winner!.values)

export function accept(result: SearchResult): void {
  if (standingOf(result) !== 'offered') {
    notify(`The winner is out of date, so ${TUNING_FILE} was left as it is. Search again.`)
    return
  }
  documents.write({ [TUNING_FILE]: winningText(result) })
  searchChoices.set({ accepted: { result, key: searching.key } })
  notify(`The winner is in ${TUNING_FILE}. Undo takes it out.`)
}
