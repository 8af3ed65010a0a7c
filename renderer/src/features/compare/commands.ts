import type { Command } from '../../state/commands.ts'
import { hasProject } from '../../state/session.ts'
import { showPanel } from '../../state/view.ts'
import { comparing } from './comparison.ts'
import { hasTrials } from './trials.ts'
import { showVariants } from './variants/variants-dialog.tsx'

const compare: Command = {
  id: 'compare',
  label: 'Compare tunings',
  needs: 'a navmesh and a scenario',
  isEnabled: () => hasTrials('current'),
  run() {
    showPanel('compare')
    return comparing.start()
  },
}

const variants: Command = {
  id: 'variants',
  label: 'Variants of the tuning…',
  isEnabled: hasProject,
  run: showVariants,
}

export const compareCommands = (): Command[] => [compare, variants]
