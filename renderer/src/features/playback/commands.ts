import { Play, SkipBack, StepBack, StepForward } from 'lucide-react'
import type { Command } from '../../state/commands.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { pause, play, playback, seek, step } from '../../state/playback/playback.ts'

const hasRun = (): boolean => onShow.recording !== undefined

export const togglePlay: Command = {
  id: 'play',
  label: 'Play or pause',
  icon: Play,
  shortcuts: ['Space'],
  needs: 'a run',
  isEnabled: hasRun,
  run: () => (playback.isPlaying ? pause() : play()),
}

export const restartRun: Command = {
  id: 'restart',
  label: 'Restart',
  icon: SkipBack,
  shortcuts: ['R'],
  needs: 'a run',
  isEnabled: hasRun,
  run: () => seek(0),
}

export const stepBack: Command = {
  id: 'step-back',
  label: 'Step back',
  icon: StepBack,
  shortcuts: [','],
  needs: 'a run',
  isEnabled: hasRun,
  run: () => step(-1),
}

export const stepForward: Command = {
  id: 'step',
  label: 'Step forward',
  icon: StepForward,
  shortcuts: ['.'],
  needs: 'a run',
  isEnabled: hasRun,
  run: () => step(1),
}
