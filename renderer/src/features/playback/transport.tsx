import type { Run } from '@drover/core/internal/analysis/trace'
import { Pause, Square } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { commandOf } from '../../state/commands.ts'
import { useStore, useStudio } from '../../state/hooks.ts'
import { livePlay } from '../../state/playback/play.ts'
import { endOf, playback, seek, shownTime, SPEEDS } from '../../state/playback/playback.ts'
import { results } from '../../state/results/results.ts'
import { PLAY_TOOL } from '../../state/scenario-editor.ts'
import { FEAR_COLOUR, HAZARD_COLOUR } from '../../state/source-colours.ts'
import { view } from '../../state/view.ts'
import { CommandButton } from '../../widgets/command-button.tsx'
import { Select } from '../../widgets/select.tsx'
import { restartRun, stepBack, stepForward, togglePlay } from './commands.ts'
import './transport.css'

export function Transport(): ReactNode {
  const isPlaying = useStudio(() => playback.isPlaying)
  const speed = useStudio(() => playback.speed)
  const isLive = useStore(view, ({ tool }) => tool === PLAY_TOOL)
  if (isLive) return <LiveTransport />
  return (
    <div className="transport" role="group" aria-label="Playback">
      <CommandButton command={restartRun} />
      <CommandButton command={stepBack} />
      <CommandButton
        command={
          isPlaying ? { ...togglePlay, label: 'Pause', icon: Pause } : { ...togglePlay, label: 'Play' }
        }
        primary
      />
      <CommandButton command={stepForward} />
      <Scrubber />
      <Select
        label="Speed"
        value={speed}
        choices={SPEEDS}
        nameOf={(choice) => `${choice}×`}
        onChange={(chosen) => playback.set({ speed: chosen })}
      />
      <CommandButton command="edit-scenario" />
      <CommandButton command="play-as-player" text="Play as player" />
    </div>
  )
}

function LiveTransport(): ReactNode {
  const playedMs = useStore(livePlay, ({ frame }) => frame?.playedMs ?? 0)
  return (
    <div className="transport" role="group" aria-label="Playback">
      <span className="spacer dim">
        You are playing. Your keys are recorded, to keep or discard when you stop.
      </span>
      <span className="clock">{shownTime(playedMs)}</span>
      <CommandButton
        command={{ ...commandOf('play-as-player'), label: 'Stop', icon: Square, isChecked: undefined }}
        text="Stop"
        primary
      />
    </div>
  )
}

function Scrubber(): ReactNode {
  const run = useStudio(() => results.played?.run)
  const timeMs = useStudio(() => playback.timeMs)
  const endMs = run ? endOf(run.recording) : 0
  return (
    <>
      <div className="scrubber">
        <input
          type="range"
          aria-label="Playhead"
          disabled={!run}
          min={0}
          max={endMs}
          step={run?.recording.tickMs}
          value={timeMs}
          style={{ '--share': endMs && timeMs / endMs }}
          onChange={(event) => seek(event.target.valueAsNumber)}
        />
        {run && <Marks run={run} />}
      </div>
      <span className="clock">
        {shownTime(timeMs)} <span className="dim">/ {shownTime(endMs)}</span>
      </span>
    </>
  )
}

const Marks = memo(function Marks({ run: { recording, metrics } }: { run: Run }): ReactNode {
  const rows = [
    { name: 'Hazard', colour: HAZARD_COLOUR, spans: recording.hazards },
    { name: 'Fear', colour: FEAR_COLOUR, spans: recording.shouts },
    {
      name: 'Jitter',
      colour: 'var(--warning)',
      spans: Object.values(metrics.actors).flatMap(({ jitter }) => jitter),
    },
  ]
  const percent = (timeMs: number): string => `${Math.min(1, timeMs / endOf(recording)) * 100}%`
  return rows.map(({ name, colour, spans }) => (
    <div key={name} className="marks" style={{ '--colour': colour }}>
      {spans.map(({ fromMs, untilMs }, index) => (
        <span
          key={index}
          title={`${name}, from ${shownTime(fromMs)}`}
          style={{ left: percent(fromMs), right: `calc(100% - ${percent(untilMs)})` }}
        />
      ))}
    </div>
  ))
})
