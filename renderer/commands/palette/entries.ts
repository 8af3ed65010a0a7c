import { TUNING_FILE } from '@drover/core/internal/project'
import { ARBITER_MODES } from '@drover/core/internal/runtime/tuning'
import { Clapperboard, Play } from 'lucide-react'
import { scenarioNamesOf, tuningOf, useDocuments } from '../../documents/index.ts'
import { openSample } from '../../project/open.ts'
import { SAMPLES } from '../../project/samples.ts'
import { mayLeaveProject } from '../../project/save.ts'
import { showWholeRun, zoomIn, zoomOut } from '../../timeline/commands.ts'
import { useView } from '../../view/view-store.ts'
import type { Command } from '../command.ts'
import { recentProjects } from '../file-commands.ts'
import { commandsByMenu } from '../index.ts'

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
  scenarioNamesOf(useDocuments.getState()).map((scenarioName) => ({
    id: `scenario:${scenarioName}`,
    label: scenarioName,
    icon: Clapperboard,
    isChecked: () => useView.getState().scenarioName === scenarioName,
    run: () => useView.setState({ scenarioName }),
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
    isEnabled: () => useDocuments.getState().parsed[TUNING_FILE]?.problems.length === 0,
    isChecked: () => tuningOf(useDocuments.getState())?.arbiter.mode === mode,
    run: () => useDocuments.getState().edit(TUNING_FILE, ['arbiter', 'mode'], mode),
  }))
