import {
  describeChange,
  describeFaults,
  describeOutcome,
  describePassedOver,
  describeRemaining,
  describeValues,
  shownAmount,
  shownMetricsOf,
  type SearchResult,
} from '@drover/core/internal/analysis/comparison'
import { TUNING_FILE } from '@drover/core/internal/project'
import { METRICS } from '@drover/core/internal/simulation/scenario'
import { useState, type ReactNode } from 'react'
import { ask } from '../../../state/dialog.ts'
import { useStudio } from '../../../state/hooks.ts'
import { Dialog } from '../../../widgets/dialogs/dialog.tsx'
import { Segmented } from '../../../widgets/segmented.tsx'
import { DiffView } from '../diff/diff-view.tsx'
import { MetricTable } from '../metric-table.tsx'
import { ResponsePlot } from './response-plot.tsx'
import { accept, standingOf, tuningText, winningText } from './search.ts'

const MOST_PLOTTED_SETTINGS = 2
const VIEWS = [
  { value: 'plot', name: 'Plot' },
  { value: 'list', name: 'Candidates' },
] as const

export function Findings({ result }: { result: SearchResult }): ReactNode {
  const [view, setView] = useState<'plot' | 'list'>('plot')
  const canPlot = result.varied.length <= MOST_PLOTTED_SETTINGS
  const standing = useStudio(() => standingOf(result))
  return (
    <>
      {canPlot && view === 'plot' ? <ResponsePlot result={result} /> : <CandidateTable result={result} />}
      <div className="search-outcome">
        {canPlot && <Segmented label="Show the search as" value={view} choices={VIEWS} onChange={setView} />}
        <div className="scroll" tabIndex={0}>
          {result.winner?.confirmation.changes.map((change) => (
            <p key={change.setting} className="setting-change">
              {describeChange(change)}
            </p>
          ))}
          <p className={toneOf(result)}>{describeOutcome(result)}</p>
          {describeRemaining(result).map((line) => (
            <p key={line} className="severity-warning">
              {line}
            </p>
          ))}
          {describePassedOver(result).map((line) => (
            <p key={line} className="dim">
              {line}
            </p>
          ))}
        </div>
        {standing === 'stale' && (
          <span className="standing severity-warning">Out of date: search again.</span>
        )}
        {standing === 'accepted' && <span className="dim">Accepted. Undo takes it out.</span>}
        {standing === 'offered' && result.winner && (
          <footer>
            <button className="button" onClick={() => void review(result)}>
              Show the diff…
            </button>
            <button className="button primary" onClick={() => accept(result)}>
              Accept
            </button>
          </footer>
        )}
      </div>
    </>
  )
}

function toneOf({ winner, passes }: SearchResult): string | undefined {
  if (!winner) return undefined
  return passes && winner.losses.length === 0 ? 'good' : 'severity-warning'
}

function CandidateTable({ result: { candidates, improve } }: { result: SearchResult }): ReactNode {
  const metrics = shownMetricsOf(improve)
  return (
    <div className="scroll" tabIndex={0}>
      <table className="table candidates">
        <thead>
          <tr>
            <th>Best first</th>
            {metrics.map((name) => (
              <th key={name}>{METRICS[name].title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {candidates.map((candidate, index) => (
            <tr key={index}>
              <th>
                {describeValues(candidate).replaceAll('priorities.', '')}{' '}
                <span className="severity-warning">{describeFaults(candidate)}</span>
              </th>
              {metrics.map((name) => (
                <td key={name}>{shownAmount(name, candidate.metrics[name])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

async function review(result: SearchResult): Promise<void> {
  const isAccepted = await ask<true>((answer) => (
    <Dialog
      title="Take the winner?"
      description={[describeOutcome(result), ...describeRemaining(result)].join(' ')}
      confirm={{ label: 'Accept', run: () => answer(true) }}
      onCancel={() => answer()}
    >
      <DiffView
        before={{ title: TUNING_FILE, text: tuningText() }}
        after={{ title: 'With the winner', text: winningText(result) }}
      />
      <MetricTable changes={result.winner!.confirmation.metrics} />
    </Dialog>
  ))
  if (isAccepted) accept(result)
}
