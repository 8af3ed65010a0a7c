import { Pencil, Plus, Redo2, Trash2, Undo2 } from 'lucide-react'
import { useDocuments } from '../documents/index.ts'
import { useResults } from '../engine/results.ts'
import {
  askForNewScenario,
  deleteCurrentScenario,
  renameCurrentScenario,
} from '../scenarios/scenario-files.tsx'
import { useView } from '../view/view-store.ts'
import type { Command } from './command.ts'

export const undo: Command = {
  id: 'undo',
  label: 'Undo',
  icon: Undo2,
  shortcuts: ['CmdOrCtrl+Z'],
  needs: 'an edit',
  isEnabled: () => useDocuments.getState().past.length > 0,
  run: () => useDocuments.getState().undo(),
}

export const redo: Command = {
  id: 'redo',
  label: 'Redo',
  icon: Redo2,
  shortcuts: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'],
  needs: 'an undone edit',
  isEnabled: () => useDocuments.getState().future.length > 0,
  run: () => useDocuments.getState().redo(),
}

export const addScenario: Command = {
  id: 'add-scenario',
  label: 'Add scenario…',
  icon: Plus,
  needs: 'a navmesh',
  isEnabled: () => useResults.getState().baked !== undefined,
  run: askForNewScenario,
}

export const renameScenario: Command = {
  id: 'rename-scenario',
  label: 'Rename scenario…',
  icon: Pencil,
  needs: 'a scenario',
  isEnabled: () => useView.getState().scenarioName !== undefined,
  run: renameCurrentScenario,
}

export const deleteScenario: Command = {
  id: 'delete-scenario',
  label: 'Delete scenario',
  icon: Trash2,
  needs: 'a scenario',
  isEnabled: () => useView.getState().scenarioName !== undefined,
  run: deleteCurrentScenario,
}
