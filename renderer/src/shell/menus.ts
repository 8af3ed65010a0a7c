import { autoBake, bake } from '../features/bake/commands.ts'
import { compareCommands } from '../features/compare/commands.ts'
import {
  CAMERA_COMMANDS,
  DRAW_COMMANDS,
  duplicate,
  finishDrawing,
  letGo,
  POINTER_COMMANDS,
  remove,
  toggleSnap,
} from '../features/editor/commands.ts'
import { exportFiles } from '../features/export/commands.ts'
import { auditCommands } from '../features/fear/audit/commands.ts'
import { huntFaults, toggleFaultMarks } from '../features/hunt/commands.ts'
import { liveCommands } from '../features/live/commands.tsx'
import { NAVMESH_TOOL_COMMANDS } from '../features/navmesh/commands.ts'
import { restartRun, stepBack, stepForward, togglePlay } from '../features/playback/commands.ts'
import { validate } from '../features/problems/commands.ts'
import {
  close,
  importMap,
  newProject,
  openProject,
  openZip,
  recentProjects,
  saveProject,
  saveProjectAs,
} from '../features/project/commands.ts'
import { importMarkers, openNavMesh, tuningCommands } from '../features/project/import/commands.ts'
import { openRecordings, toggleProblemHeat } from '../features/recordings/commands.ts'
import {
  addScenario,
  deleteScenario,
  renameScenario,
  scenarioCommands,
} from '../features/scenarios/commands.ts'
import { timelineCommands } from '../features/timeline/commands.ts'
import type { Menus } from '../state/commands.ts'
import { frameMap, frameSelection } from '../viewport/frame-commands.ts'
import { leaveFeed } from '../widgets/leave-feed.ts'
import { redo, undo } from './edit-commands.ts'
import { openPalette, openShortcuts } from './help-commands.tsx'
import {
  arrangeCommands,
  focusCommands,
  panelCommands,
  resetLayout,
  resizeCommands,
} from './panel-commands.ts'
import { layerSwitches, themeCommands } from './view-commands.ts'

const RECENT_IN_MENU = 4

/** Every command, by menu and group. */
export function menus(): Menus {
  return {
    File: [
      [newProject, openProject, openZip, openNavMesh, openRecordings],
      recentProjects().slice(0, RECENT_IN_MENU),
      [saveProject, saveProjectAs],
      [importMap, ...tuningCommands, exportFiles],
      [close],
    ],
    Edit: [
      [undo, redo],
      [duplicate, remove, letGo],
      [...POINTER_COMMANDS, toggleSnap],
      [addScenario, renameScenario, deleteScenario],
    ],
    Add: [...DRAW_COMMANDS, [finishDrawing, importMarkers]],
    View: [[frameMap, frameSelection], CAMERA_COMMANDS, layerSwitches, themeCommands, [resetLayout]],
    Navmesh: [[bake, autoBake, validate], NAVMESH_TOOL_COMMANDS],
    Run: [[togglePlay, stepForward, stepBack, restartRun, leaveFeed], scenarioCommands(), liveCommands],
    Workbench: [
      timelineCommands(),
      [huntFaults, toggleFaultMarks],
      auditCommands(),
      compareCommands(),
      [toggleProblemHeat],
    ],
    Panels: [panelCommands, focusCommands, arrangeCommands, resizeCommands],
    Help: [[openPalette, openShortcuts]],
  }
}
