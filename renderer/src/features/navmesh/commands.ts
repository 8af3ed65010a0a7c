import { CircleHelp, Eye, Layers, Palette, Waypoints, type LucideIcon } from 'lucide-react'
import type { Command } from '../../state/commands.ts'
import { results } from '../../state/results/results.ts'
import { view } from '../../state/view.ts'
import { probes } from './store.ts'

const hasNavmesh = (): boolean => results.baked !== undefined

function toolCommand(tool: string, label: string, icon: LucideIcon): Command {
  const isChecked = (): boolean => view.tool === tool
  return {
    id: `tool-${tool}`,
    label,
    icon,
    needs: 'a navmesh',
    isEnabled: hasNavmesh,
    isChecked,
    run: () => view.set({ tool: isChecked() ? 'select' : tool }),
  }
}

const views: Command = {
  id: 'navmesh-views',
  label: 'Navmesh views',
  icon: Palette,
  needs: 'a navmesh',
  isEnabled: hasNavmesh,
  isChecked: () => probes.colouring !== undefined,
  run: () => probes.set(({ colouring }) => ({ colouring: colouring ? undefined : 'island' })),
}

/** The tools that have a button beside the viewport. */
export const NAVMESH_TOOL_COMMANDS: readonly Command[] = [
  toolCommand('why', 'Why can’t I walk here?', CircleHelp),
  toolCommand('path', 'Test a path', Waypoints),
  toolCommand('sight', 'Test sight', Eye),
  toolCommand('stages', 'Bake stages of a tile', Layers),
  views,
]
