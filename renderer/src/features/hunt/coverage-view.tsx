import { describeCoverage, headlineOf, type HuntReport } from '@drover/core/internal/analysis/hunt'
import { counted, figure } from '@drover/core/internal/problems'
import type { ReactNode } from 'react'
import { Callout } from '../../widgets/callout.tsx'

/** With smaller shares than these, to have found nothing says little. */
const AMPLE = { ground: 0.9, pairs: 0.5 }

export function CoverageView({ report, isStale }: { report: HuntReport; isStale: boolean }): ReactNode {
  const { groundShare, groundSquareYards, ledges, doorways, pairs } = report.coverage
  const tallies = [
    { name: 'Ledges', help: 'Those that an actor came to.', ...ledges },
    { name: 'Doorways', help: 'Those that an actor came to.', ...doorways },
    { name: 'Source pairs', help: 'Those in which one source displaced or blocked the other.', ...pairs },
  ]
  const meters = [
    {
      name: 'Ground',
      help: `The share that an actor set foot on, of ${figure(groundSquareYards)} yd² in play.`,
      share: groundShare,
      text: `${Math.floor(100 * groundShare)}%`,
    },
    ...tallies.flatMap(({ seen, total, ...rest }) =>
      total > 0 ? { ...rest, share: seen / total, text: `${figure(seen)} of ${figure(total)}` } : [],
    ),
  ]
  return (
    <section className="hunt-coverage" aria-label="Coverage" tabIndex={0}>
      <h2>Coverage {isStale && <small className="severity-warning">out of date</small>}</h2>
      <div className="meters">
        {meters.map(({ name, help, share, text }) => (
          <label key={name} title={help}>
            <span className="dim">{name}</span>
            <progress value={share} />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {report.wobbles > 0 && (
        <small title="Only a strict hunt takes it for a fault.">
          Passing jitter in {counted(report.wobbles, 'encounter')}
        </small>
      )}
      {pairs.unseen.length > 0 && (
        <details>
          <summary>Pairs that never met</summary>
          <ul>
            {pairs.unseen.map((pair) => (
              <li key={pair.join()}>{pair.join(' and ')}</li>
            ))}
          </ul>
        </details>
      )}
    </section>
  )
}

export function NothingFound({ report }: { report: HuntReport }): ReactNode {
  const { groundShare, pairs } = report.coverage
  const isAmple = groundShare >= AMPLE.ground && pairs.seen >= AMPLE.pairs * pairs.total
  return (
    <Callout severity={isAmple && report.isComplete ? 'note' : 'warning'}>
      <b>{headlineOf(report)}</b> {describeCoverage(report.coverage)}{' '}
      {isAmple
        ? 'Another seed plays new encounters.'
        : 'That leaves much unseen, so hunt with more encounters before you rely on it.'}
    </Callout>
  )
}
