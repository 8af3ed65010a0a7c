import { PROJECT_FILE, scenarioPath, TUNING_FILE } from '@drover/core/internal/project'
import type { ReactNode } from 'react'
import type { Command } from '../commands/command.ts'
import { addScenario } from '../commands/edit-commands.ts'
import { importMap } from '../commands/file-commands.ts'
import { bake } from '../commands/run-commands.ts'
import { useStudio } from '../commands/watch-studio.ts'
import { Empty } from '../controls/callout.tsx'
import { CommandButton } from '../controls/command-button.tsx'
import { projectOf, useDocuments } from '../documents/index.ts'
import { useJobs } from '../engine/jobs.ts'
import { hasLevel, needsBake, useResults } from '../engine/results.ts'
import { showPanel, useView } from '../view/view-store.ts'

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
    command: importMap,
  },
  bake: { advice: 'First bake the navmesh.', text: 'Bake the navmesh', command: bake },
  scenario: {
    advice: 'First add a scenario, to put some bots on the map.',
    text: 'Add a scenario…',
    command: addScenario,
  },
  wait: { advice: 'Working…', text: undefined, command: undefined },
}

function nextStep(): keyof typeof STEPS {
  const [documents, results, { scenarioName }] = [
    useDocuments.getState(),
    useResults.getState(),
    useView.getState(),
  ]
  const files = [PROJECT_FILE, TUNING_FILE, scenarioPath(scenarioName ?? '')]
  const { map, estimate, bake: baking, scenario, run } = useJobs.getState().running
  if (map ?? estimate ?? baking ?? scenario ?? run) return 'wait'
  if (files.some((file) => documents.parsed[file]?.problems.length)) return 'mend'
  if (!hasLevel(projectOf(documents))) return 'level'
  if (results.failure) return 'mend'
  if (!results.baked || needsBake(results, projectOf(documents))) return 'bake'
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
