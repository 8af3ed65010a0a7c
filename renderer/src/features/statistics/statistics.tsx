import type { MetricValues, Run } from '@drover/core/internal/analysis/trace'
import { METRIC_NAMES, METRICS, type MetricName } from '@drover/core/internal/simulation/scenario'
import { useState, type ReactNode } from 'react'
import { useStudio } from '../../state/hooks.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { Empty } from '../../widgets/callout.tsx'
import { CommandButton } from '../../widgets/command-button.tsx'
import { LastRunNote } from '../../widgets/last-run-note.tsx'
import { NotYet } from '../../widgets/not-yet.tsx'
import { Segmented } from '../../widgets/segmented.tsx'
import { shownMetric } from '../../widgets/shown-metric.ts'
import { goToVerdict, VerdictIcon } from '../../widgets/verdict.tsx'
import { ActorRows } from './actor-rows.tsx'
import { ArbiterCounters, LastResults } from './arbiter-counters.tsx'
import './statistics.css'

/** Any amount of these is bad movement. */
const FAULTS: readonly MetricName[] = ['jitterEpisodes', 'flips']

const VIEWS = {
  metrics: MetricsTable,
  arbiter: ArbiterCounters,
  results: LastResults,
  expectations: Expectations,
}

export default function Statistics(): ReactNode {
  const run = useStudio(() => onShow.played?.run)
  const [view, setView] = useState<keyof typeof VIEWS>('metrics')
  if (!run) return <NotYet>Statistics measures how the bots moved in a run.</NotYet>

  const met = run.expectations.filter(({ passed }) => passed).length
  const View = VIEWS[view]
  return (
    <>
      <LastRunNote />
      <div className="run-summary">
        <Segmented
          label="Show"
          value={view}
          choices={[
            { value: 'metrics', name: 'Metrics' },
            { value: 'arbiter', name: 'Arbiter' },
            { value: 'results', name: 'Last results' },
            { value: 'expectations', name: 'Expectations' },
          ]}
          onChange={setView}
        />
        {run.expectations.length > 0 && (
          <span className={met === run.expectations.length ? 'good' : 'severity-error'}>
            {met} of {run.expectations.length} met
          </span>
        )}
        <span className="spacer" />
        <span className="dim">Seed {run.seed} · Trace hash</span>
        <output aria-label="Trace hash" title="drover simulate gives the same hash for the same files.">
          {run.traceHash}
        </output>
      </div>
      <div className="scroll">
        <View run={run} />
      </div>
    </>
  )
}

function MetricsTable({ run }: { run: Run }): ReactNode {
  return (
    <table className="table">
      <thead>
        <tr>
          <th>Whole run</th>
          {METRIC_NAMES.map((name) => (
            <th key={name} title={METRICS[name].help}>
              {METRICS[name].title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr className="total">
          <th>All actors</th>
          <Cells values={run.metrics.total} />
        </tr>
        <ActorRows actors={run.metrics.actors} cellsOf={(values) => <Cells values={values} />} />
      </tbody>
    </table>
  )
}

function Cells({ values }: { values: MetricValues }): ReactNode {
  return METRIC_NAMES.map((name) => (
    <td
      key={name}
      className={values[name] === 0 ? 'dim' : FAULTS.includes(name) ? 'severity-warning' : undefined}
    >
      {shownMetric(name, values[name])}
    </td>
  ))
}

function Expectations({ run: { expectations } }: { run: Run }): ReactNode {
  if (expectations.length === 0) {
    return (
      <Empty action={<CommandButton command="edit-scenario" text="Edit the scenario" />}>
        This scenario expects nothing. An expectation makes it a test.
      </Empty>
    )
  }
  return expectations.map((result, index) => (
    <button key={index} className="row wraps" onClick={() => goToVerdict(result)}>
      <VerdictIcon result={result} />
      {result.message}
    </button>
  ))
}
