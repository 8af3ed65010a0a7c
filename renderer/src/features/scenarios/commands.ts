import { Clapperboard, Gamepad2, Pencil, Plus, Trash2, UserPlus } from 'lucide-react'
import { isScenarioEditable, showScenario } from '../../actions/scenario-edits.ts'
import type { Command } from '../../state/commands.ts'
import { results } from '../../state/results/results.ts'
import { PLACE_TOOL, PLAY_TOOL } from '../../state/scenario-editor.ts'
import { currentScenario, isUsing, view } from '../../state/view.ts'
import { startPlay } from './play/play.tsx'
import { askForNewScenario, deleteCurrentScenario, renameCurrentScenario } from './scenario-files.tsx'

const togglePlayer: Command = {
  id: 'play-as-player',
  label: 'Play as the player',
  icon: Gamepad2,
  shortcuts: ['F5'],
  needs: 'a run',
  isEnabled: () => isUsing(PLAY_TOOL) || (results.played !== undefined && isScenarioEditable()),
  isChecked: () => isUsing(PLAY_TOOL),
  run: () => (isUsing(PLAY_TOOL) ? view.set({ tool: 'select' }) : startPlay()),
}

const editScenario: Command = {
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
  run: () => view.set({ tool: isUsing(PLACE_TOOL) ? 'select' : PLACE_TOOL }),
}

export const scenarioCommands = (): Command[] => [togglePlayer, editScenario, placeActors]

export const addScenario: Command = {
  id: 'add-scenario',
  label: 'Add scenario…',
  icon: Plus,
  needs: 'a navmesh',
  isEnabled: () => results.baked !== undefined,
  run: askForNewScenario,
}

export const renameScenario: Command = {
  id: 'rename-scenario',
  label: 'Rename scenario…',
  icon: Pencil,
  needs: 'a scenario',
  isEnabled: () => view.scenarioName !== undefined,
  run: renameCurrentScenario,
}

export const deleteScenario: Command = {
  id: 'delete-scenario',
  label: 'Delete scenario',
  icon: Trash2,
  needs: 'a scenario',
  isEnabled: () => view.scenarioName !== undefined,
  run: deleteCurrentScenario,
}
