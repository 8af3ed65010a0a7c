import {
  SEARCH_LIMITS,
  withValues,
  type Dial,
  type SearchResult,
} from '@drover/core/internal/analysis/comparison'
import { TUNING_FILE } from '@drover/core/internal/project'
import type { MetricName } from '@drover/core/internal/simulation/scenario'
import { create } from 'zustand'
import { useDocuments } from '../../documents/index.ts'
import { engineFor } from '../../engine/engine.ts'
import { dropJobs, runJob } from '../../engine/jobs.ts'
import { useSession } from '../../project/session.ts'
import { notify } from '../../view/notices.ts'
import { trialsNow, type Refusal, type Scope } from '../trials.ts'

export interface Found {
  readonly result: SearchResult
  /** Of the search that found it. */
  readonly key: string
  /** Of the same search, once its winner was accepted. */
  readonly acceptedKey?: string | undefined
}

interface SearchState {
  readonly dials: readonly Dial[]
  readonly improve: MetricName
  readonly scope: Scope
  readonly seeds: number
  /** Undefined follows the number of settings. */
  readonly candidates: number | undefined
  readonly found: Found | undefined
  readonly refusal: Refusal | undefined
}

export const useSearch = create<SearchState>(() => ({
  dials: [],
  improve: 'jitterEpisodes',
  scope: 'current',
  seeds: SEARCH_LIMITS.seeds.default,
  candidates: undefined,
  found: undefined,
  refusal: undefined,
}))

useSession.subscribe(({ project }, before) => {
  if (project?.id === before.project?.id) return
  dropJobs('tune')
  useSearch.setState(useSearch.getInitialState())
})

function aimsNow() {
  const { dials, improve, seeds, candidates } = useSearch.getState()
  const vary = dials.map(({ setting, from, to }) => ({ setting, range: [from, to] as const }))
  return { vary, improve, seeds, candidates }
}

/** Of the search that would be run now. Undefined while none can be. */
export function searchKey(): string | undefined {
  const trials = trialsNow(useSearch.getState().scope)
  return trials && JSON.stringify([trials.key, aimsNow()])
}

export async function runSearch(): Promise<void> {
  const trials = trialsNow(useSearch.getState().scope)
  if (!trials) return
  const { project, scenarios } = trials
  const key = searchKey()!
  const request = { tuningText: tuningText(), scenarios, ...aimsNow() }
  const outcome = await runJob('tune', 'Searching', (job) =>
    engineFor(job).call((api) => api.searchTunings(job.id, project, request)),
  )
  if (outcome.status === 'done')
    useSearch.setState({ found: { result: outcome.value, key }, refusal: undefined })
  if (outcome.status === 'failed')
    useSearch.setState({ found: undefined, refusal: { problems: outcome.problems, key } })
}

export const tuningText = (): string => useDocuments.getState().files[TUNING_FILE] as string

/** A winner answers one question about one tuning, level and set of scenarios, and is offered only while they last. */
export function standingOf({ key, acceptedKey }: Found): 'offered' | 'accepted' | 'stale' {
  const now = searchKey()
  if (now === undefined) return 'stale'
  return now === key ? 'offered' : now === acceptedKey ? 'accepted' : 'stale'
}

export const winningText = ({ result }: Found): string => withValues(tuningText(), result.winner!.values)

export function accept(found: Found): void {
  if (standingOf(found) !== 'offered') {
    notify(`The winner is out of date, so ${TUNING_FILE} was left as it is. Search again.`)
    return
  }
  useDocuments.getState().write({ [TUNING_FILE]: winningText(found) })
  useSearch.setState({ found: { ...found, acceptedKey: searchKey() } })
  notify(`The winner is in ${TUNING_FILE}. Undo takes it out.`)
}
