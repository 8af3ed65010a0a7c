import {
  shownAmount,
  shownInterval,
  VERDICT_WORDS,
  type MetricChange,
  type MetricChanges,
} from '@drover/core/internal/analysis/comparison'
import { METRIC_NAMES, METRICS } from '@drover/core/internal/simulation/scenario'
import type { ReactNode } from 'react'

export function MetricTable({ changes }: { changes: MetricChanges }): ReactNode {
  return (
    <table className="table metric-changes">
      <thead>
        <tr>
          <th>Mean of a run</th>
          <th>Before</th>
          <th>After</th>
          <th>Change</th>
          <th colSpan={2} title="Where the true change lies, judging by the differences seed by seed.">
            95% interval
          </th>
          <th>Verdict</th>
        </tr>
      </thead>
      <tbody>
        {METRIC_NAMES.map((name) => {
          const change = changes[name]
          return (
            <tr key={name}>
              <th title={METRICS[name].help}>{METRICS[name].title}</th>
              <td>{shownAmount(name, change.before)}</td>
              <td>{shownAmount(name, change.after)}</td>
              <td className={`verdict-${change.verdict}`}>{shownAmount(name, change.change, true)}</td>
              <td className="dim">{shownInterval(name, change)}</td>
              <td className={`verdict-${change.verdict}`}>
                <Whisker {...change} />
              </td>
              <td className={`verdict-${change.verdict}`}>{VERDICT_WORDS[change.verdict]}</td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}

/** The interval about a line at no change, on the scale of the metric's own size. */
function Whisker({ before, after, change, interval, verdict }: MetricChange): ReactNode {
  if (!interval || verdict === 'same') return null
  const reach = Math.max(before, after, ...interval.map(Math.abs)) || 1
  const x = (value: number): number => 24 + (value / reach) * 21
  return (
    <svg className="whisker" width={48} height={12} aria-hidden>
      <line className="zero" x1={24} x2={24} y1={0} y2={12} />
      <line x1={x(interval[0])} x2={x(interval[1])} y1={6} y2={6} />
      <circle cx={x(change)} cy={6} r={2.5} />
    </svg>
  )
}
