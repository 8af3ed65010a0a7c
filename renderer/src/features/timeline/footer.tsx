import type { ReactNode } from 'react'
import { useStudio } from '../../state/hooks.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { shownTime } from '../../state/playback/playback.ts'
import { results } from '../../state/results/results.ts'
import { MARK_COLOURS } from './draw-lanes.ts'
import { explanationOf } from './explained.ts'
import type { Spot } from './gestures.ts'
import { changeWindow } from './store.ts'
import type { TimeWindow } from './time-window.ts'

const KEY = [
  { name: 'jitter', colour: `var(${MARK_COLOURS.jitter})`, path: 'M0 3l3 4l3-4l3 4l3-4' },
  { name: 'refused request', colour: 'currentColor', path: 'M2 3v4M6 3v4M10 3v4' },
  { name: 'flee leg', colour: `var(${MARK_COLOURS.leg})`, path: 'M6 3l3 5h-6zv5' },
  { name: 'refused flee goal', colour: `var(${MARK_COLOURS.refusedLeg})`, path: 'M3 2l6 6M9 2l-6 6' },
]
const GAME_KEY = [{ name: 'problem', colour: `var(${MARK_COLOURS.problem})`, path: 'M0 4h12M0 5.5h12' }]

/** The key to the marks, or what is under the pointer; and a bar to pan with while zoomed in. */
export function Footer({
  window,
  endMs,
  hovered,
}: {
  window: TimeWindow
  endMs: number
  hovered: Spot | undefined
}): ReactNode {
  const played = useStudio(() => onShow.played)
  const geometry = useStudio(() => results.geometry)
  const explanation = hovered && explanationOf({ played, geometry }, hovered.actor, hovered.atMs)
  return (
    <div className="timeline-footer">
      <span className="ellipsis spacer">
        {explanation ? (
          `At ${shownTime(explanation.atMs)}, ${explanation.summary}`
        ) : (
          <Key isOfGame={!played} />
        )}
      </span>
      {window.spanMs < endMs ? (
        <input
          type="range"
          aria-label="Pan the timeline"
          min={0}
          max={Math.ceil(endMs - window.spanMs)}
          step="any"
          value={window.fromMs}
          style={{ '--share': window.spanMs / endMs }}
          onChange={({ target }) => changeWindow(({ spanMs }) => ({ fromMs: target.valueAsNumber, spanMs }))}
        />
      ) : (
        <span>Drag to scrub. The wheel zooms on the ruler.</span>
      )}
    </div>
  )
}

function Key({ isOfGame }: { isOfGame: boolean }): ReactNode {
  return (isOfGame ? GAME_KEY : KEY).map(({ name, colour, path }) => (
    <span key={name} className="timeline-key">
      <svg width="12" height="10" aria-hidden>
        <path d={path} stroke={colour} strokeWidth="1.5" fill="none" />
      </svg>
      {name}
    </span>
  ))
}
