import {
  describeFaults,
  describeValues,
  isHigherBetter,
  shownAmount,
  type Candidate,
  type Dial,
  type SearchResult,
} from '@drover/core/internal/analysis/comparison'
import { METRICS } from '@drover/core/internal/simulation/scenario'
import type { ReactNode } from 'react'
import { withUnit } from '../../../widgets/number-range.ts'
import { titleOf } from './dial-list.tsx'

interface Axis {
  readonly title: string
  readonly ends: readonly [string, string]
  /** From 0 at its low end to 1 at its high. */
  readonly shareOf: (candidate: Candidate) => number
}

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`

function axisOf(
  title: string,
  values: readonly number[],
  valueOf: (candidate: Candidate) => number,
  show: (value: number) => string,
): Axis {
  const [low, high] = [Math.min(...values), Math.max(...values)]
  return {
    title,
    ends: [show(low), show(high)],
    shareOf: (candidate) => (high > low ? (valueOf(candidate) - low) / (high - low) : 0.5),
  }
}

function dialAxis(dial: Dial): Axis {
  const { setting, value, from, to, unit } = dial
  return axisOf(
    titleOf(dial),
    [from, to, value],
    ({ values }) => values[setting] ?? value,
    (end) => withUnit(end, unit),
  )
}

/** The metric against one setting, or as a colour over two. Only what was run is drawn. */
export function ResponsePlot({ result }: { result: SearchResult }): ReactNode {
  const { candidates, varied, improve, winner } = result
  const valueOf = ({ metrics }: Candidate): number => metrics[improve]
  const metric = axisOf(METRICS[improve].title, candidates.map(valueOf), valueOf, (end) =>
    shownAmount(improve, end),
  )
  const [x, y = metric] = varied.map(dialAxis) as [Axis, Axis?]
  const placeOf = (candidate: Candidate) => ({
    x: percent(x.shareOf(candidate)),
    y: percent(1 - y.shareOf(candidate)),
  })
  const colourAt = (share: number): string =>
    `color-mix(in oklab, var(--plot-best) ${percent(isHigherBetter(improve) ? share : 1 - share)}, var(--plot-worst))`
  const inOrder = candidates.toSorted((a, b) => x.shareOf(a) - x.shareOf(b)).map(placeOf)

  return (
    <figure className="response" aria-label={`${metric.title} against ${varied.map(titleOf).join(' and ')}`}>
      <figcaption>
        <span className="spacer ellipsis">↑ {y.title}</span>
        {y !== metric && (
          <>
            {metric.title} {metric.ends[0]}
            <i style={{ background: `linear-gradient(to right in oklab, ${colourAt(0)}, ${colourAt(1)})` }} />
            {metric.ends[1]}
          </>
        )}
      </figcaption>
      <div className="y-axis">
        <span>{y.ends[1]}</span>
        <span>{y.ends[0]}</span>
      </div>
      <div className="plot-area">
        <svg>
          {y === metric &&
            inOrder
              .slice(1)
              .map((to, index) => (
                <line key={index} x1={inOrder[index]!.x} y1={inOrder[index]!.y} x2={to.x} y2={to.y} />
              ))}
          {candidates.toReversed().map((candidate, index) => (
            <svg
              key={index}
              {...placeOf(candidate)}
              color={y === metric ? 'var(--accent)' : colourAt(metric.shareOf(candidate))}
            >
              <title>{`${describeValues(candidate)}\n${metric.title} ${shownAmount(improve, valueOf(candidate))}\n${describeFaults(candidate)}`}</title>
              {describeFaults(candidate) ? (
                <path className="faulty" d="M-3-3L3 3M-3 3L3-3" />
              ) : (
                <circle r={3.5} />
              )}
              {Object.keys(candidate.values).length === 0 && (
                <rect className="start" x={-6} y={-6} width={12} height={12} />
              )}
              {candidate.values === winner?.values && <circle className="winner" r={7} />}
            </svg>
          ))}
        </svg>
      </div>
      <div className="x-axis">
        <span>{x.ends[0]}</span>
        <span className="ellipsis">{x.title} →</span>
        <span>{x.ends[1]}</span>
      </div>
      <small className="plot-key">
        ● passes · × falls short · □ start{winner && <span className="good"> · ◯ winner</span>}
      </small>
    </figure>
  )
}
