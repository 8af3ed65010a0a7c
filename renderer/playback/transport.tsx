import type { Run } from '@drover/core/internal/analysis/trace'
import { Pause, Square } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { restartRun, stepBack, stepForward, togglePlay } from '../commands/run-commands.ts'
import { CommandButton } from '../controls/command-button.tsx'
import { Select } from '../controls/select.tsx'
import { useResults } from '../engine/results.ts'
import { editScenario, togglePlayer } from '../scenarios/commands.ts'
import { usePlay } from '../scenarios/play/store.ts'
import { PLAY_TOOL } from '../scenarios/store.ts'
import { FEAR_COLOUR, HAZARD_COLOUR } from '../view/source-colours.ts'
import { useView } from '../view/view-store.ts'
import { endOf, seek, shownTime, SPEEDS, usePlayback } from './playback.ts'
import './transport.css'

export function Transport(): ReactNode {
  const isPlaying = usePlayback((playback) => playback.isPlaying)
  const speed = usePlayback((playback) => playback.speed)
  const isLive = useView(({ tool }) => tool === PLAY_TOOL)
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
        onChange={(chosen) => usePlayback.setState({ speed: chosen })}
      />
      <CommandButton command={editScenario} />
      <CommandButton command={togglePlayer} text="Play as player" />
    </div>
  )
}

function LiveTransport(): ReactNode {
  const playedMs = usePlay(({ frame }) => frame?.playedMs ?? 0)
  return (
    <div className="transport" role="group" aria-label="Playback">
      <span className="spacer dim">
        You are playing. Your keys are recorded, to keep or discard when you stop.
      </span>
      <span className="clock">{shownTime(playedMs)}</span>
      <CommandButton
        command={{ ...togglePlayer, label: 'Stop', icon: Square, isChecked: undefined }}
        text="Stop"
        primary
      />
    </div>
  )
}

function Scrubber(): ReactNode {
  const run = useResults((results) => results.played?.run)
  const timeMs = usePlayback((playback) => playback.timeMs)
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
