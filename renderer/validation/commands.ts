import { CircleHelp, Eye, Layers, Palette, ShieldCheck, Waypoints, type LucideIcon } from 'lucide-react'
import type { Command } from '../commands/command.ts'
import { autoBake, bake } from '../commands/run-commands.ts'
import { useJobs } from '../engine/jobs.ts'
import { useResults } from '../engine/results.ts'
import { showPanel, useView } from '../view/view-store.ts'
import { validateProject } from './report.ts'
import { useValidation } from './store.ts'

const hasNavmesh = (): boolean => useResults.getState().baked !== undefined

export const validate: Command = {
  id: 'validate',
  label: 'Validate navmesh',
  icon: ShieldCheck,
  shortcuts: ['CmdOrCtrl+Shift+B'],
  needs: 'a level, and no validation under way',
  isEnabled: () => useResults.getState().geometry !== undefined && !useJobs.getState().running.validate,
  run() {
    showPanel('problems')
    return validateProject()
  },
}

function toolCommand(tool: string, label: string, icon: LucideIcon): Command {
  const isChecked = (): boolean => useView.getState().tool === tool
  return {
    id: `tool-${tool}`,
    label,
    icon,
    needs: 'a navmesh',
    isEnabled: hasNavmesh,
    isChecked,
    run: () => useView.setState({ tool: isChecked() ? 'select' : tool }),
  }
}

const views: Command = {
  id: 'navmesh-views',
  label: 'Navmesh views',
  icon: Palette,
  needs: 'a navmesh',
  isEnabled: hasNavmesh,
  isChecked: () => useValidation.getState().colouring !== undefined,
  run: () => useValidation.setState(({ colouring }) => ({ colouring: colouring ? undefined : 'island' })),
}

/** The tools that have a button beside the viewport. */
export const NAVMESH_TOOL_COMMANDS: readonly Command[] = [
  toolCommand('why', 'Why can’t I walk here?', CircleHelp),
  toolCommand('path', 'Test a path', Waypoints),
  toolCommand('sight', 'Test sight', Eye),
  toolCommand('stages', 'Bake stages of a tile', Layers),
  views,
]

/** The Navmesh menu, by group. */
export const navmeshCommands = (): Command[][] => [[bake, autoBake, validate], [...NAVMESH_TOOL_COMMANDS]]
