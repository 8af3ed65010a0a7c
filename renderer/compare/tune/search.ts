import { SEARCH_LIMITS, withValues, type Dial, type SearchResult } from '@drover/core/internal/comparison'
import type { Problem } from '@drover/core/internal/problems'
import { TUNING_FILE } from '@drover/core/internal/project'
import type { MetricName } from '@drover/core/internal/scenario'
import { create } from 'zustand'
import { useDocuments } from '../../documents/index.ts'
import { engineFor } from '../../engine/engine.ts'
import { dropJobs, runJob } from '../../engine/jobs.ts'
import { useSession } from '../../project/session.ts'
import { notify } from '../../view/notices.ts'
import { trialsNow, type Scope } from '../trials.ts'

export interface Found {
  readonly result: SearchResult
  readonly scope: Scope
  /** Of the trials that it was found on. */
  readonly key: string
  /** Of the trials once it was accepted. */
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
  readonly problems: readonly Problem[]
}

export const useSearch = create<SearchState>(() => ({
  dials: [],
  improve: 'jitterEpisodes',
  scope: 'current',
  seeds: SEARCH_LIMITS.seeds.default,
  candidates: undefined,
  found: undefined,
  problems: [],
}))

useSession.subscribe(({ project }, before) => {
  if (project?.id === before.project?.id) return
  dropJobs('tune')
  useSearch.setState(useSearch.getInitialState())
})

export async function runSearch(): Promise<void> {
  const { dials, improve, scope, seeds, candidates } = useSearch.getState()
  const trials = trialsNow(scope)
  if (!trials) return
  const { project, scenarios, key } = trials
  const vary = dials.map(({ setting, from, to }) => ({ setting, range: [from, to] as const }))
  const request = { tuningText: tuningText(), scenarios, vary, improve, seeds, candidates }
  const outcome = await runJob('tune', 'Searching', (job) =>
    engineFor(job).call((api) => api.searchTunings(job.id, project, request)),
  )
  if (outcome.status === 'done')
    useSearch.setState({ found: { result: outcome.value, scope, key }, problems: [] })
  if (outcome.status === 'failed') useSearch.setState({ found: undefined, problems: outcome.problems })
}

export const tuningText = (): string => useDocuments.getState().files[TUNING_FILE] as string

/** A winner was confirmed against one tuning, level and set of scenarios, and is offered only while they last. */
export function standingOf({ scope, key, acceptedKey }: Found): 'offered' | 'accepted' | 'stale' {
  const now = trialsNow(scope)?.key
  if (now === undefined || useDocuments.getState().parsed[TUNING_FILE]!.problems.length > 0) return 'stale'
  return now === key ? 'offered' : now === acceptedKey ? 'accepted' : 'stale'
}

export const winningText = ({ result }: Found): string => withValues(tuningText(), result.winner!.values)

export function accept(found: Found): void {
  if (standingOf(found) !== 'offered') return
  useDocuments.getState().write({ [TUNING_FILE]: winningText(found) })
  useSearch.setState({ found: { ...found, acceptedKey: trialsNow(found.scope)?.key } })
  notify(`The winner is in ${TUNING_FILE}. Undo takes it out.`)
}
