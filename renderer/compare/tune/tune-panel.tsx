import { defaultCandidates, isHigherBetter, SEARCH_LIMITS } from '@drover/core/internal/analysis/comparison'
import { METRIC_NAMES, METRICS } from '@drover/core/internal/simulation/scenario'
import type { ReactNode } from 'react'
import { useStudio } from '../../commands/watch-studio.ts'
import { Select } from '../../controls/select.tsx'
import { tuningOf, useDocuments } from '../../documents/index.ts'
import { CountInput, NoResult, NothingToRun, Obstacle, RunButton, ScopeSelect } from '../run-controls.tsx'
import { hasTrials } from '../trials.ts'
import { DialList } from './dial-list.tsx'
import { Findings } from './findings.tsx'
import { runSearch, searchKey, standingOf, useSearch } from './search.ts'
import './tune.css'

export default function TunePanel(): ReactNode {
  const { dials, improve, scope, seeds, candidates, found, refusal } = useSearch()
  const tuning = useDocuments(tuningOf)
  const key = useStudio(searchKey)
  const isStale = found !== undefined && standingOf(found) === 'stale'
  if (!useStudio(() => hasTrials(scope)) || !tuning) return <NothingToRun />

  return (
    <>
      <div className="panel-bar run-bar">
        <span className="dim">Aim</span>
        <Select
          label="Metric to improve"
          value={improve}
          choices={METRIC_NAMES}
          nameOf={(name) => `${METRICS[name].title}: ${isHigherBetter(name) ? 'more' : 'less'}`}
          onChange={(name) => useSearch.setState({ improve: name })}
        />
        <ScopeSelect scope={scope} onChange={(chosen) => useSearch.setState({ scope: chosen })} />
        <CountInput
          label="Candidates"
          help="How many tunings to try."
          value={candidates ?? defaultCandidates(dials.length)}
          limits={SEARCH_LIMITS.candidates}
          onChange={(count) => useSearch.setState({ candidates: count })}
        />
        <CountInput
          label="Seeds each"
          help="Every candidate runs on these. The winner is confirmed on others."
          value={seeds}
          limits={SEARCH_LIMITS.seeds}
          onChange={(count) => useSearch.setState({ seeds: count })}
        />
        <RunButton
          kind="tune"
          label="Search"
          disabled={dials.length === 0 || key === undefined}
          run={runSearch}
        />
      </div>
      <Obstacle scope={scope} />
      <div className={`columns ${isStale ? 'out-of-date' : ''}`}>
        <DialList tuning={tuning} />
        {found ? (
          <Findings found={found} />
        ) : (
          <NoResult kind="tune" refusal={refusal} presentKey={key}>
            Add the settings to vary, set their ranges and press Search. It keeps the ordering rules and the
            expectations true, and changes nothing until you accept.
          </NoResult>
        )}
      </div>
    </>
  )
}
