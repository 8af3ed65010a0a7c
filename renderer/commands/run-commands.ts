import { Flame, Play, SkipBack, StepBack, StepForward, Zap } from 'lucide-react'
import { bakeProject, setAutoBake } from '../engine/derive.ts'
import { useJobs } from '../engine/jobs.ts'
import { useResults } from '../engine/results.ts'
import { pause, play, seek, step, usePlayback } from '../playback/playback.ts'
import { hasProject } from '../project/session.ts'
import type { Command } from './command.ts'

const hasRun = (): boolean => useResults.getState().played !== undefined

export const bake: Command = {
  id: 'bake',
  label: 'Bake navmesh',
  icon: Flame,
  shortcuts: ['CmdOrCtrl+B'],
  needs: 'a level, and no bake under way',
  isEnabled: () => useResults.getState().geometry !== undefined && !useJobs.getState().running.bake,
  run: bakeProject,
}

export const autoBake: Command = {
  id: 'auto-bake',
  label: 'Bake after every edit',
  icon: Zap,
  keywords: 'auto-bake',
  isEnabled: hasProject,
  isChecked: () => useResults.getState().isAutoBake,
  run: () => setAutoBake(!useResults.getState().isAutoBake),
}

export const togglePlay: Command = {
  id: 'play',
  label: 'Play or pause',
  icon: Play,
  shortcuts: ['Space'],
  needs: 'a run',
  isEnabled: hasRun,
  run: () => (usePlayback.getState().isPlaying ? pause() : play()),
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
