import type { Command } from '../commands/command.ts'
import { hasProject } from '../project/session.ts'
import { showPanel } from '../view/view-store.ts'
import { runComparison } from './comparison.ts'
import { hasTrials } from './trials.ts'
import { showVariants } from './variants/variants-dialog.tsx'

const compare: Command = {
  id: 'compare',
  label: 'Compare tunings',
  needs: 'a navmesh and a scenario',
  isEnabled: () => hasTrials('current'),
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
