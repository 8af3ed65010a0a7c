import { Pause, Square } from 'lucide-react'
import type { ReactNode } from 'react'
import { commandOf } from '../../state/commands.ts'
import { useStore, useStudio } from '../../state/hooks.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { livePlay } from '../../state/playback/play.ts'
import { endOf, playback, seek, shownClock, shownTime, SPEEDS } from '../../state/playback/playback.ts'
import { PLAY_TOOL } from '../../state/scenario-editor.ts'
import { view } from '../../state/view.ts'
import { CommandButton } from '../../widgets/command-button.tsx'
import { Select } from '../../widgets/select.tsx'
import { restartRun, stepBack, stepForward, togglePlay } from './commands.ts'
import { ScrubberMarks } from './scrubber-marks.tsx'
import './transport.css'

export function Transport(): ReactNode {
  const isPlaying = useStudio(() => playback.isPlaying)
  const speed = useStudio(() => playback.speed)
  const isLive = useStore(view, ({ tool }) => tool === PLAY_TOOL)
  const isOfScenario = useStudio(() => onShow.feed === undefined)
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
      {isOfScenario && <CommandButton command="edit-scenario" />}
      {isOfScenario && <CommandButton command="play-as-player" text="Play as player" />}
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
  const recording = useStudio(() => onShow.recording)
  const timeMs = useStudio(() => playback.timeMs)
  const endMs = recording ? endOf(recording) : 0
  return (
    <>
      <div className="scrubber">
        <input
          type="range"
          aria-label="Playhead"
          disabled={!recording}
          min={0}
          max={endMs}
          step={recording?.tickMs}
          value={timeMs}
          style={{ '--share': endMs && timeMs / endMs }}
          onChange={(event) => seek(event.target.valueAsNumber)}
        />
        {recording && <ScrubberMarks recording={recording} />}
      </div>
      <span className="clock">
        {shownClock(timeMs)} <span className="dim">/ {shownClock(endMs)}</span>
      </span>
    </>
  )
}
