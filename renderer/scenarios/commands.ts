import { Clapperboard, Gamepad2, UserPlus } from 'lucide-react'
import type { Command } from '../commands/command.ts'
import { useResults } from '../engine/results.ts'
import { isUsing, useView } from '../view/view-store.ts'
import { currentScenario, isScenarioEditable, showScenario } from './edits.ts'
import { startPlay } from './play/play.tsx'
import { PLACE_TOOL, PLAY_TOOL } from './store.ts'

export const togglePlayer: Command = {
  id: 'play-as-player',
  label: 'Play as the player',
  icon: Gamepad2,
  shortcuts: ['F5'],
  needs: 'a run',
  isEnabled: () => isUsing(PLAY_TOOL) || (useResults.getState().played !== undefined && isScenarioEditable()),
  isChecked: () => isUsing(PLAY_TOOL),
  run: () => (isUsing(PLAY_TOOL) ? useView.setState({ tool: 'select' }) : startPlay()),
}

export const editScenario: Command = {
  id: 'edit-scenario',
  label: 'Edit the scenario',
  icon: Clapperboard,
  needs: 'a scenario',
  isEnabled: () => currentScenario() !== undefined,
  run: showScenario,
}

export const placeActors: Command = {
  id: PLACE_TOOL,
  label: 'Place actors',
  icon: UserPlus,
  needs: 'a scenario',
  isEnabled: isScenarioEditable,
  isChecked: () => isUsing(PLACE_TOOL),
  run: () => useView.setState({ tool: isUsing(PLACE_TOOL) ? 'select' : PLACE_TOOL }),
}

export const scenarioCommands = (): Command[] => [togglePlayer, editScenario, placeActors]
