import { defaultCandidates, isHigherBetter, SEARCH_LIMITS } from '@drover/core/internal/analysis/comparison'
import { METRIC_NAMES, METRICS } from '@drover/core/internal/simulation/scenario'
import type { ReactNode } from 'react'
import { documents, tuningOf } from '../../../state/documents/index.ts'
import { useStore, useStudio } from '../../../state/hooks.ts'
import { Select } from '../../../widgets/select.tsx'
import { CountInput, NoResult, NothingToRun, Obstacle, RunButton, ScopeSelect } from '../run-controls.tsx'
import { hasTrials } from '../trials.ts'
import { DialList } from './dial-list.tsx'
import { Findings } from './findings.tsx'
import { searchChoices, searching, standingOf } from './search.ts'
import './tune.css'

export default function TunePanel(): ReactNode {
  const { dials, improve, scope, seeds, candidates } = useStore(searchChoices)
  const tuning = useStore(documents, tuningOf)
  const found = useStudio(() => searching.value)
  const isStale = useStudio(() => found !== undefined && standingOf(found) === 'stale')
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
          onChange={(name) => searchChoices.set({ improve: name })}
        />
        <ScopeSelect scope={scope} onChange={(chosen) => searchChoices.set({ scope: chosen })} />
        <CountInput
          label="Candidates"
          help="How many tunings to try."
          value={candidates ?? defaultCandidates(dials.length)}
          limits={SEARCH_LIMITS.candidates}
          onChange={(count) => searchChoices.set({ candidates: count })}
        />
        <CountInput
          label="Seeds each"
          help="Every candidate runs on these. The winner is confirmed on others."
          value={seeds}
          limits={SEARCH_LIMITS.seeds}
          onChange={(count) => searchChoices.set({ seeds: count })}
        />
        <RunButton of={searching} label="Search" disabled={dials.length === 0} />
      </div>
      <Obstacle scope={scope} />
      <div className={`columns ${isStale ? 'out-of-date' : ''}`}>
        <DialList tuning={tuning} />
        {found ? (
          <Findings result={found} />
        ) : (
          <NoResult of={searching}>
            Add the settings to vary, set their ranges and press Search. It keeps the ordering rules and the
            expectations true, and changes nothing until you accept.
          </NoResult>
        )}
      </div>
    </>
  )
}
