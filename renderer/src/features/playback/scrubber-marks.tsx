import type { Recording } from '@drover/core/internal/analysis/trace'
import { memo, type ReactNode } from 'react'
import { useStudio } from '../../state/hooks.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { endOf, shownClock } from '../../state/playback/playback.ts'
import { FEAR_COLOUR, HAZARD_COLOUR } from '../../state/source-colours.ts'

interface Span {
  readonly fromMs: number
  readonly untilMs: number
}

/** Marks that start within this share of the scrubber of the last one's end would be drawn as one anyway. */
const LEAST_GAP = 1 / 500

/** What happens when, under the scrubber. */
export const ScrubberMarks = memo(function ScrubberMarks({ recording }: { recording: Recording }): ReactNode {
  const metrics = useStudio(() => onShow.played?.run.metrics)
  const problems = useStudio(() => onShow.problems)
  const originMs = useStudio(() => onShow.originMs)
  const endMs = endOf(recording)
  const rows = [
    { name: 'Hazard', colour: HAZARD_COLOUR, spans: recording.hazards },
    { name: 'Fear', colour: FEAR_COLOUR, spans: recording.shouts },
    {
      name: metrics ? 'Jitter' : 'Problem',
      colour: 'var(--warning)',
      spans: metrics
        ? Object.values(metrics.actors).flatMap(({ jitter }) => jitter)
        : problems.map(({ atMs, untilMs = atMs }) => ({
            fromMs: atMs - originMs,
            untilMs: untilMs - originMs,
          })),
    },
  ]
  const percent = (timeMs: number): string => `${Math.max(0, Math.min(1, timeMs / endMs)) * 100}%`
  return rows.map(({ name, colour, spans }) => (
    <div key={name} className="marks" style={{ '--colour': colour }}>
      {joined(spans, endMs).map(({ fromMs, untilMs }, index) => (
        <span
          key={index}
          title={`${name}, from ${shownClock(fromMs)}`}
          style={{ left: percent(fromMs), right: `calc(100% - ${percent(untilMs)})` }}
        />
      ))}
    </div>
  ))
})

function joined(spans: readonly Span[], endMs: number): Span[] {
  const marks: { fromMs: number; untilMs: number }[] = []
  for (const { fromMs, untilMs } of spans.toSorted((a, b) => a.fromMs - b.fromMs)) {
    if (untilMs < 0 || fromMs > endMs) continue
    const last = marks.at(-1)
    if (last && fromMs <= last.untilMs + LEAST_GAP * endMs) last.untilMs = Math.max(last.untilMs, untilMs)
    else marks.push({ fromMs, untilMs })
  }
  return marks
}
