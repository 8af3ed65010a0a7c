import { ChartScatter, Flame } from 'lucide-react'
import type { Command } from '../../../state/commands.ts'
import { freshProject } from '../../../state/results/navmesh.ts'
import { showPanel, view } from '../../../state/view.ts'
import { CLOUD_TOOL, fearAudit } from './store.ts'

export const auditFear: Command = {
  id: 'audit-fear',
  label: 'Audit fear',
  icon: Flame,
  needs: 'an up-to-date navmesh',
  isEnabled: () => !fearAudit.isRunning && fearAudit.standing.canStart,
  run() {
    showPanel('audit')
    return fearAudit.start()
  },
}

const isCloudOn = (): boolean => view.tool === CLOUD_TOOL

export const showCloud: Command = {
  id: `tool-${CLOUD_TOOL}`,
  label: 'Where do fears end?',
  icon: ChartScatter,
  needs: 'an up-to-date navmesh',
  isEnabled: () => freshProject() !== undefined,
  isChecked: isCloudOn,
  run() {
    if (!isCloudOn()) showPanel('fear')
    view.set({ tool: isCloudOn() ? 'select' : CLOUD_TOOL })
  },
}

export const auditCommands = (): Command[] => [auditFear, showCloud]
