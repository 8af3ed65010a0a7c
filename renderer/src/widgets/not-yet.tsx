import { PROJECT_FILE, TUNING_FILE } from '@drover/core/internal/project'
import type { ReactNode } from 'react'
import type { Command } from '../state/commands.ts'
import { documents, projectOf, scenarioFile } from '../state/documents/index.ts'
import { useStudio } from '../state/hooks.ts'
import { onShow } from '../state/playback/on-show.ts'
import { hasLevel } from '../state/results/geometry.ts'
import { isBuilding, needsBake } from '../state/results/navmesh.ts'
import { results } from '../state/results/results.ts'
import { scenarioRun, starterFight } from '../state/results/run.ts'
import { showPanel, view } from '../state/view.ts'
import { Empty } from './callout.tsx'
import { CommandButton } from './command-button.tsx'
import { leaveFeed } from './leave-feed.ts'

const showProblems: Command = { id: 'problems', label: 'Show Problems', run: () => showPanel('problems') }

const STEPS = {
  mend: {
    advice: 'Something stands in the way, and Problems says what.',
    text: 'Show Problems',
    command: showProblems,
  },
  level: {
    advice: 'First import a map, or draw a floor in the viewport.',
    text: 'Choose a map…',
    command: 'import',
  },
  bake: { advice: 'First bake the navmesh.', text: 'Bake the navmesh', command: 'bake' },
  scenario: {
    advice: 'First add a scenario, to put some bots on the map.',
    text: 'Add a scenario…',
    command: 'add-scenario',
  },
  feed: {
    advice: 'No simulation is on show.',
    text: leaveFeed.label,
    command: leaveFeed,
  },
  wait: { advice: 'Working…', text: undefined, command: undefined },
} as const

function nextStep(): keyof typeof STEPS {
  const { scenarioName } = view
  const files = [PROJECT_FILE, TUNING_FILE, scenarioFile(scenarioName ?? '')]
  if (isBuilding() || starterFight.isRunning || scenarioRun.isRunning) return 'wait'
  if (files.some((file) => documents.parsed[file]?.problems.length)) return 'mend'
  if (!hasLevel(projectOf(documents))) return 'level'
  if (results.failure) return 'mend'
  if (!results.baked || needsBake()) return 'bake'
  if (onShow.feed) return 'feed'
  return scenarioName === undefined ? 'scenario' : 'wait'
}

/** In place of what needs a navmesh or a run: what will be here, and the next step towards it. */
export function NotYet({ children }: { children: string }): ReactNode {
  const { advice, text, command } = STEPS[useStudio(nextStep)]
  return (
    <Empty action={command && <CommandButton command={command} text={text} />}>
      {children} {advice}
    </Empty>
  )
}
