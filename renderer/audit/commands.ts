import { ChartScatter, Flame } from 'lucide-react'
import type { Command } from '../commands/command.ts'
import { useJobs } from '../engine/jobs.ts'
import { freshProject } from '../engine/results.ts'
import { showPanel, useView } from '../view/view-store.ts'
import { runAudit } from './actions.ts'
import { auditInputs, CLOUD_TOOL } from './store.ts'

export const auditFear: Command = {
  id: 'audit-fear',
  label: 'Audit fear',
  icon: Flame,
  needs: 'an up-to-date navmesh',
  isEnabled: () => !useJobs.getState().running.audit && auditInputs() !== undefined,
  run() {
    showPanel('audit')
    return runAudit()
  },
}

const isCloudOn = (): boolean => useView.getState().tool === CLOUD_TOOL

export const showCloud: Command = {
  id: `tool-${CLOUD_TOOL}`,
  label: 'Where do fears end?',
  icon: ChartScatter,
  needs: 'an up-to-date navmesh',
  isEnabled: () => freshProject() !== undefined,
  isChecked: isCloudOn,
  run() {
    if (!isCloudOn()) showPanel('fear')
    useView.setState({ tool: isCloudOn() ? 'select' : CLOUD_TOOL })
  },
}

export const auditCommands = (): Command[] => [auditFear, showCloud]
