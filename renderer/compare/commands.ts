import type { Command } from '../commands/command.ts'
import { hasProject } from '../project/session.ts'
import { showPanel } from '../view/view-store.ts'
import { runComparison } from './comparison.ts'
import { trialsNow } from './trials.ts'
import { showVariants } from './variants/variants-dialog.tsx'

const compare: Command = {
  id: 'compare',
  label: 'Compare tunings',
  needs: 'a navmesh and a scenario',
  isEnabled: () => trialsNow('current') !== undefined,
  run() {
    showPanel('compare')
    return runComparison()
  },
}

const variants: Command = {
  id: 'variants',
  label: 'Variants of the tuning…',
  isEnabled: hasProject,
  run: showVariants,
}

export const compareCommands = (): Command[] => [compare, variants]
