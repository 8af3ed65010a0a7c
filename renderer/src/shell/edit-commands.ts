import { Redo2, Undo2 } from 'lucide-react'
import type { Command } from '../state/commands.ts'
import { documents } from '../state/documents/index.ts'

export const undo: Command = {
  id: 'undo',
  label: 'Undo',
  icon: Undo2,
  shortcuts: ['CmdOrCtrl+Z'],
  needs: 'an edit',
  isEnabled: () => documents.past.length > 0,
  run: () => documents.undo(),
}

export const redo: Command = {
  id: 'redo',
  label: 'Redo',
  icon: Redo2,
  shortcuts: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'],
  needs: 'an undone edit',
  isEnabled: () => documents.future.length > 0,
  run: () => documents.redo(),
}
