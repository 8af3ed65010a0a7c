import { TUNING_FILE } from '@drover/core/internal/project'
import { ARBITER_MODES } from '@drover/core/internal/runtime/tuning'
import { Clapperboard, Play } from 'lucide-react'
import { recentProjects } from '../../features/project/commands.ts'
import { openSample } from '../../features/project/open.ts'
import { SAMPLES } from '../../features/project/samples.ts'
import { mayLeaveProject } from '../../features/project/save.ts'
import { showWholeRun, zoomIn, zoomOut } from '../../features/timeline/commands.ts'
import { commandsByMenu, type Command } from '../../state/commands.ts'
import { documents, scenarioNamesOf, tuningOf } from '../../state/documents/index.ts'
import { view } from '../../state/view.ts'

export interface Entry extends Command {
  /** Its menu, or what kind of thing it is. */
  readonly place: string
}

/** All that the palette offers: the menus, and what is too changeable or too small for one. */
export function paletteEntries(): Entry[] {
  const places: [string, Command[]][] = [
    ['Scenario', scenarios()],
    ...Object.entries(commandsByMenu()).map(([menu, groups]): [string, Command[]] => [menu, groups.flat()]),
    ['File', recentProjects()],
    ['Sample', samples()],
    ['Toolbar', arbiterModes()],
    ['Timeline', [zoomIn, zoomOut, showWholeRun]],
  ]
  const entries = places.flatMap(([place, commands]) => commands.map((command) => ({ ...command, place })))
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()].filter(({ id }) => id !== 'palette')
}

const scenarios = (): Command[] =>
  scenarioNamesOf(documents).map((scenarioName) => ({
    id: `scenario:${scenarioName}`,
    label: scenarioName,
    icon: Clapperboard,
    isChecked: () => view.scenarioName === scenarioName,
    run: () => view.set({ scenarioName }),
  }))

const samples = (): Command[] =>
  SAMPLES.map((sample) => ({
    id: `sample:${sample.id}`,
    label: `Open sample: ${sample.title}`,
    icon: Play,
    run: async () => (await mayLeaveProject()) && openSample(sample),
  }))

const arbiterModes = (): Command[] =>
  ARBITER_MODES.map((mode) => ({
    id: `arbiter:${mode}`,
    label: `Arbiter: ${mode}`,
    needs: `a ${TUNING_FILE} without errors`,
    isEnabled: () => documents.parsed[TUNING_FILE]?.problems.length === 0,
    isChecked: () => tuningOf(documents)?.arbiter.mode === mode,
    run: () => documents.edit(TUNING_FILE, ['arbiter', 'mode'], mode),
  }))
