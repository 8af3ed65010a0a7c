import { Undo2 } from 'lucide-react'
import type { Command } from '../state/commands.ts'
import { backToScenario, onShow } from '../state/playback/on-show.ts'

export const leaveFeed: Command = {
  id: 'leave-feed',
  label: 'Back to the scenario',
  icon: Undo2,
  keywords: 'simulation stop watching recording',
  needs: 'a recording on show',
  isEnabled: () => onShow.feed !== undefined,
  run: backToScenario,
}
