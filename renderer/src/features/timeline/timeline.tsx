import type { Recording } from '@drover/core/internal/analysis/trace'
import { memo, useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react'
import { useStore, useStudio } from '../../state/hooks.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { endOf, playback, shownClock } from '../../state/playback/playback.ts'
import { appearance } from '../../state/theme.ts'
import { explainActor, selectedActor, view } from '../../state/view.ts'
import { Empty } from '../../widgets/callout.tsx'
import { CommandButton } from '../../widgets/command-button.tsx'
import { LastRunNote } from '../../widgets/last-run-note.tsx'
import { NotYet } from '../../widgets/not-yet.tsx'
import { RowsInView } from '../../widgets/rows-in-view.tsx'
import { nextChange, previousChange, showWholeRun, zoomIn, zoomOut } from './commands.ts'
import { drawTimeline, LANE_PIXELS, RULER_PIXELS } from './draw-lanes.ts'
import { lanesOnShow, type LaneAt } from './explained.ts'
import { Footer } from './footer.tsx'
import { listenForGestures, type Spot } from './gestures.ts'
import { inkOf } from './ink.ts'
import { changeWindow, wantedWindow } from './store.ts'
import { clamp, fitted, showing, type TimeWindow } from './time-window.ts'
import { useSize } from './use-size.ts'
import './timeline.css'

const TOOLS = [previousChange, nextChange, zoomOut, zoomIn, showWholeRun]

export default function Timeline(): ReactNode {
  const recording = useStudio(() => onShow.recording)
  const laneAt = useStudio(lanesOnShow)
  const note = useStudio(() => onShow.feed?.note)
  if (!recording && note) return <Empty>{note}</Empty>
  if (!recording || !laneAt) return <NotYet>The Timeline shows who moves each actor, and when.</NotYet>
  return (
    <>
      <LastRunNote />
      <Lanes recording={recording} laneAt={laneAt} />
    </>
  )
}

function Lanes({ recording, laneAt }: { recording: Recording; laneAt: LaneAt }): ReactNode {
  const { actors } = recording
  const endMs = endOf(recording)
  const originMs = useStudio(() => onShow.originMs)
  const wanted = useStudio(() => wantedWindow.value)
  const window = useMemo(() => fitted(wanted, endMs), [wanted, endMs])
  const selectedId = useStore(view, selectedActor)
  const selected = actors.findIndex(({ id }) => id === selectedId)
  const canvas = useRef<HTMLCanvasElement>(null)
  const list = useRef<HTMLUListElement>(null)
  const size = useSize(canvas)
  const theme = useStudio(() => appearance.value.theme)
  const ink = useMemo(() => inkOf(theme), [theme])
  const [scrollPixels, setScrollPixels] = useState(0)
  const [hovered, setHovered] = useState<Spot>()

  useEffect(() => listenForGestures(canvas.current!, list.current!, setHovered), [])
  useEffect(followPlayhead, [])
  // Ahead of the drawing, which reads where the list is.
  useLayoutEffect(() => {
    const { scrollTop, clientHeight } = list.current!
    const top = selected * LANE_PIXELS
    if (selected >= 0)
      list.current!.scrollTo({ top: clamp(scrollTop, top + LANE_PIXELS - clientHeight, top) })
  }, [selected, size])

  useLayoutEffect(() => {
    if (size.widthPixels === 0) return
    const context = clearedContext(canvas.current!, size.widthPixels, size.heightPixels)
    // A panel that comes back from behind another has lost its scroll without saying so.
    const lanes = { count: actors.length, scrollPixels: list.current!.scrollTop, selected }
    drawTimeline({ context, ink, ...size, window, originMs }, { ...lanes, at: laneAt })
  }, [laneAt, originMs, actors, size, window, scrollPixels, selected, ink])

  return (
    <div className="timeline" style={{ '--ruler': `${RULER_PIXELS}px`, '--lane': `${LANE_PIXELS}px` }}>
      <div className="timeline-tools" role="group" aria-label="Timeline tools">
        {TOOLS.map((command) => (
          <CommandButton key={command.id} command={command} />
        ))}
      </div>
      <ul
        ref={list}
        aria-label="Lanes"
        tabIndex={-1}
        onScroll={(event) => setScrollPixels(event.currentTarget.scrollTop)}
      >
        <Names actors={actors} selected={selected} />
      </ul>
      <div className="timeline-sheet">
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label="Lanes over time. Left and right move in time, up and down choose an actor, plus and minus zoom."
        />
        {size.widthPixels > 0 && <Playhead window={window} widthPixels={size.widthPixels} />}
      </div>
      <Footer window={window} endMs={endMs} hovered={hovered} />
    </div>
  )
}

function followPlayhead(): () => void {
  return playback.watch(({ timeMs }, before) => {
    if (timeMs !== before.timeMs) changeWindow((window, endMs) => showing(window, timeMs, endMs))
  })
}

function clearedContext(
  canvas: HTMLCanvasElement,
  widthPixels: number,
  heightPixels: number,
): CanvasRenderingContext2D {
  const [width, height] = [
    Math.round(widthPixels * devicePixelRatio),
    Math.round(heightPixels * devicePixelRatio),
  ]
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
  // This keeps the canvas off the GPU, which is slow at thousands of slivers and is busy with the viewport.
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  context.reset()
  context.scale(devicePixelRatio, devicePixelRatio)
  return context
}

const Names = memo(function Names(props: { actors: Recording['actors']; selected: number }): ReactNode {
  function renderRow(index: number): ReactNode {
    const { id } = props.actors[index]!
    return (
      <li key={id}>
        <button
          className="row"
          tabIndex={-1}
          title={id}
          aria-current={index === props.selected}
          onClick={() => explainActor(id)}
        >
          <span className="ellipsis">{id}</span>
        </button>
      </li>
    )
  }
  return <RowsInView count={props.actors.length} rowPixels={LANE_PIXELS} filler="li" renderRow={renderRow} />
})

/** An element of its own, so that playing and scrubbing redraw no lane. */
function Playhead({ window, widthPixels }: { window: TimeWindow; widthPixels: number }): ReactNode {
  const timeMs = useStudio(() => playback.timeMs)
  const share = (timeMs - window.fromMs) / window.spanMs
  return (
    <div className="timeline-playhead" style={{ translate: `${Math.round(share * (widthPixels - 1))}px` }}>
      <span style={{ translate: `${-100 * clamp(share, 0, 1)}%` }}>{shownClock(timeMs)}</span>
    </div>
  )
}
