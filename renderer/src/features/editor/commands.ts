import {
  Copy,
  LocateFixed,
  Magnet,
  Map as MapIcon,
  Move,
  Plane,
  RotateCw,
  Scaling,
  Trash2,
} from 'lucide-react'
import { deleteSelection, duplicateSelection, editableItems } from '../../actions/item-actions.ts'
import { editableProject } from '../../actions/level-edits.ts'
import { deletableActor, removeEntry } from '../../actions/scenario-edits.ts'
import type { Command } from '../../state/commands.ts'
import { editor, endDrag, type CameraMode, type GizmoMode } from '../../state/level/editor.ts'
import { currentLevel } from '../../state/level/level.ts'
import { hasProject } from '../../state/session.ts'
import { isUsing, view } from '../../state/view.ts'
import { askWhereToGo } from './go-to.tsx'
import { canFinishOutline, finishOutline } from './tools/draw-tool.ts'
import { DRAWINGS, RULER, type Drawing } from './tools/drawings.ts'

const isEditable = (): boolean => editableProject() !== undefined

function drawCommand({ id, label, icon, shortcut }: Drawing): Command {
  return {
    id: `draw-${id}`,
    label,
    icon,
    shortcuts: shortcut ? [shortcut] : [],
    needs: 'a drover.json without errors',
    isEnabled: isEditable,
    isChecked: () => isUsing(id),
    run: () => view.set({ tool: isUsing(id) ? 'select' : id }),
  }
}

function gizmoCommand(gizmo: GizmoMode, looks: Pick<Command, 'label' | 'icon' | 'shortcuts'>): Command {
  return {
    id: `gizmo-${gizmo}`,
    ...looks,
    isEnabled: hasProject,
    isChecked: () => isUsing('select') && editor.gizmo === gizmo,
    run() {
      editor.set({ gizmo })
      view.set({ tool: 'select' })
    },
  }
}

function cameraCommand(camera: CameraMode, looks: Pick<Command, 'label' | 'icon' | 'shortcuts'>): Command {
  const isChecked = (): boolean => editor.camera === camera
  const run = (): void => editor.set({ camera: isChecked() ? 'orbit' : camera })
  return { id: `camera-${camera}`, ...looks, isEnabled: hasProject, isChecked, run }
}

export const DRAW_COMMANDS = DRAWINGS.map((group) => group.map(drawCommand))

export const POINTER_COMMANDS = [
  gizmoCommand('move', { label: 'Select and move', icon: Move, shortcuts: ['G'] }),
  gizmoCommand('turn', { label: 'Select and turn', icon: RotateCw, shortcuts: ['T'] }),
  gizmoCommand('resize', { label: 'Select and resize', icon: Scaling, shortcuts: ['S'] }),
  drawCommand(RULER),
]

export const CAMERA_COMMANDS: Command[] = [
  cameraCommand('top', { label: 'Top-down camera', icon: MapIcon, shortcuts: ['7'] }),
  cameraCommand('fly', { label: 'Fly camera', icon: Plane, shortcuts: ['Shift+F'] }),
  {
    id: 'go-to',
    label: 'Go to coordinates…',
    icon: LocateFixed,
    shortcuts: ['CmdOrCtrl+G'],
    needs: 'a level',
    isEnabled: () => currentLevel() !== undefined,
    run: askWhereToGo,
  },
]

export const toggleSnap: Command = {
  id: 'snap',
  label: 'Snap to the grid',
  icon: Magnet,
  shortcuts: ['N'],
  isEnabled: hasProject,
  isChecked: () => editor.snaps,
  run: () => editor.set(({ snaps }) => ({ snaps: !snaps })),
}

export const duplicate: Command = {
  id: 'duplicate',
  label: 'Duplicate',
  icon: Copy,
  shortcuts: ['CmdOrCtrl+D'],
  needs: 'a selection in the level',
  isEnabled: () => editableItems().some(({ list }) => list !== 'bounds'),
  run: duplicateSelection,
}

export const remove: Command = {
  id: 'delete',
  label: 'Delete',
  icon: Trash2,
  shortcuts: ['Delete', 'Backspace'],
  needs: 'a selection',
  isEnabled: () => editableItems().length > 0 || deletableActor() >= 0,
  run: () => (deletableActor() >= 0 ? removeEntry('actors', deletableActor()) : deleteSelection()),
}

export const finishDrawing: Command = {
  id: 'finish-outline',
  label: 'Finish the outline',
  shortcuts: ['Enter'],
  needs: 'three corners',
  isEnabled: canFinishOutline,
  run: finishOutline,
}

/** Each press lets go of one thing: the drag, the corners so far, the tool, flying, and then the selection. */
export const letGo: Command = {
  id: 'let-go',
  label: 'Cancel or deselect',
  shortcuts: ['Escape'],
  isEnabled: hasProject,
  run() {
    const { isDragging } = editor
    const { corners, camera } = editor
    endDrag()
    if (isDragging) return
    if (corners.length > 0) editor.set({ corners: [] })
    else if (!isUsing('select')) view.set({ tool: 'select' })
    else if (camera === 'fly') editor.set({ camera: 'orbit' })
    else {
      view.set({ selection: undefined })
      editor.set({ ruler: [], pin: undefined })
    }
  },
}
