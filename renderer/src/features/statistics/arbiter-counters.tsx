import type { Run } from '@drover/core/internal/analysis/trace'
import { coordinates, figure } from '@drover/core/internal/problems'
import type { ArbiterStatistics } from '@drover/core/internal/runtime/arbiter'
import { toShownWorld } from '@drover/core/internal/space'
import type { ReactNode } from 'react'
import { useStore } from '../../state/hooks.ts'
import { shownTime, stopAt } from '../../state/playback/playback.ts'
import { results } from '../../state/results/results.ts'
import { sourceColour } from '../../state/source-colours.ts'
import { selectedActor, view } from '../../state/view.ts'
import { Empty } from '../../widgets/callout.tsx'
import { SourceTag } from '../../widgets/source-tag.tsx'
import { ActorRows } from './actor-rows.tsx'

type Counter = Exclude<keyof ArbiterStatistics, 'bySource' | 'recent' | 'acceptanceRate' | 'executionRate'>

/** One that `isRare` has a column only in a run that counted some. */
const COUNTERS: readonly { key: Counter; title: string; help: string; isRare?: true }[] = [
  { key: 'total', title: 'Requests', help: 'All that the sources asked.' },
  { key: 'accepted', title: 'Accepted', help: 'At once, without queueing.' },
  { key: 'queued', title: 'Queued', help: 'Behind another source of equal priority.', isRare: true },
  { key: 'rejected', title: 'Rejected', help: 'Outranked, controlled, unreachable or duplicates.' },
  { key: 'duplicates', title: 'Duplicates', help: 'Repeats of a request just accepted.', isRare: true },
  {
    key: 'executed',
    title: 'Executed',
    help: 'Walks started. A renewal starts none.',
  },
  { key: 'conflictsResolved', title: 'Conflicts', help: 'Times that a source displaced another.' },
  { key: 'emergencyOverrides', title: 'Overrides', help: 'Forced requests.' },
  { key: 'directCommands', title: 'Direct', help: 'Commands that bypassed the arbiter.', isRare: true },
  {
    key: 'wouldRefuse',
    title: 'Would refuse',
    help: 'In observe mode, what enforce would have refused.',
    isRare: true,
  },
]

export function ArbiterCounters({ run: { statistics } }: { run: Run }): ReactNode {
  const actors = Object.entries(statistics)
  const sumOf = (key: Counter): number => actors.reduce((sum, [, counts]) => sum + counts[key], 0)
  const columns = COUNTERS.filter(({ key, isRare }) => !isRare || sumOf(key) > 0)
  const cells = (countOf: (key: Counter) => number): ReactNode =>
    columns.map(({ key }) => (
      <td key={key} className={countOf(key) === 0 ? 'dim' : undefined}>
        {figure(countOf(key))}
      </td>
    ))

  return (
    <table className="table arbiter-table" aria-label="Counters">
      <thead>
        <tr>
          <th>Whole run</th>
          {columns.map(({ key, title, help }) => (
            <th key={key} title={help}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr className="total">
          <th>All actors</th>
          {cells(sumOf)}
        </tr>
        <tr className="dim">
          <th>Share</th>
          {columns.map(({ key }) => (
            <td key={key}>
              {key !== 'total' && sumOf(key) > 0 && `${figure((100 * sumOf(key)) / sumOf('total'), 0)}%`}
            </td>
          ))}
        </tr>
        <ActorRows actors={statistics} cellsOf={(counts) => cells((key) => counts[key])} />
      </tbody>
    </table>
  )
}

/** Those of the selected actor, or else of the busiest. */
export function LastResults({ run: { statistics } }: { run: Run }): ReactNode {
  const frame = useStore(results, ({ geometry }) => geometry?.frame)
  const selected = useStore(view, selectedActor)
  const actors = Object.entries(statistics)
  const [id, { recent }] =
    actors.find(([each]) => each === selected) ??
    actors.reduce((most, each) => (each[1].total > most[1].total ? each : most))
  if (recent.length === 0) return <Empty>Nothing asked to move {id}. Select another actor.</Empty>
  return (
    <table className="table arbiter-table" aria-label="Last results">
      <thead>
        <tr>
          <th colSpan={4}>
            The last {recent.length} results of {id}. Select another actor to see its own.
          </th>
        </tr>
      </thead>
      <tbody>
        {recent.toReversed().map(({ atMs, source, outcome, blockedBy, position }, index) => (
          <tr key={index}>
            <th>
              <button title="Go to this moment" onClick={() => stopAt(atMs)}>
                {shownTime(atMs)}
              </button>
            </th>
            <td className="words">
              <SourceTag name={source} colour={sourceColour(source)} />
            </td>
            <td className="words">
              {outcome} {blockedBy && <small>by {blockedBy}</small>}
            </td>
            <td className="dim">{position && frame && coordinates(toShownWorld(frame, position))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
