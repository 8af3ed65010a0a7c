import { TUNING_FILE } from '@drover/core/internal/project'
import { MAX_SEED } from '@drover/core/internal/runtime/commands'
import { ARBITER_MODES, type ArbiterMode } from '@drover/core/internal/runtime/tuning'
import { Dices } from 'lucide-react'
import type { ReactNode } from 'react'
import { autoBake, bake } from '../features/bake/commands.ts'
import { exportFiles } from '../features/export/commands.ts'
import { huntFaults } from '../features/hunt/commands.ts'
import { validate } from '../features/problems/commands.ts'
import { importMap, saveProject } from '../features/project/commands.ts'
import type { Gesture } from '../state/documents/document-store.ts'
import { documents, scenarioFile, scenarioNamesOf, tuningOf } from '../state/documents/index.ts'
import { useList, useScenario, useStore, useStudio } from '../state/hooks.ts'
import { host } from '../state/host/index.ts'
import { onShow } from '../state/playback/on-show.ts'
import { isBakeAwaited } from '../state/results/navmesh.ts'
import { showPanel, view } from '../state/view.ts'
import { CommandButton } from '../widgets/command-button.tsx'
import { useFault } from '../widgets/forms/document-form.tsx'
import { NumberInput } from '../widgets/number-input.tsx'
import { Segmented } from '../widgets/segmented.tsx'
import { Select } from '../widgets/select.tsx'
import { shownMetric } from '../widgets/shown-metric.ts'
import { redo, undo } from './edit-commands.ts'
import { openPalette } from './help-commands.tsx'
import { MenuBar } from './menu-bar.tsx'

const MODE_HELP: Record<ArbiterMode, string> = {
  off: 'No arbiter: the last command wins.',
  observe: 'As off, but counts what the arbiter would have refused.',
  'opt-in': 'Only the sources ticked under Priorities are arbitrated.',
  enforce: 'Every source is arbitrated by its priority.',
}
const MODES = ARBITER_MODES.map((value) => ({ value, name: value, help: MODE_HELP[value] }))
const SEED_RANGE = { min: 0, max: MAX_SEED, whole: true, step: 1 }

export function Toolbar(): ReactNode {
  const isAwaited = useStudio(isBakeAwaited)
  return (
    <>
      {!host.hasNativeMenus && <MenuBar />}
      <header className="toolbar">
        <div className="toolbar-group">
          <CommandButton command={saveProject} />
          <CommandButton command={undo} />
          <CommandButton command={redo} />
        </div>
        <div className="toolbar-group">
          <CommandButton command={importMap} text="Import" />
          <CommandButton command={bake} text="Bake" primary={isAwaited} />
          <CommandButton command={autoBake} />
          <CommandButton command={validate} text="Validate" />
          <CommandButton command={huntFaults} text="Hunt" />
        </div>
        <ScenarioControls />
        <div className="toolbar-group">
          <ArbiterModes />
          <Outcome />
        </div>
        <span className="spacer" />
        <div className="toolbar-group">
          <CommandButton command={openPalette} />
          <CommandButton command={exportFiles} text="Export" />
        </div>
      </header>
    </>
  )
}

function ScenarioControls(): ReactNode {
  const names = useList(() => scenarioNamesOf(documents))
  const name = useStudio(() => view.scenarioName)
  const scenario = useScenario()
  const file = scenarioFile(name ?? '')
  const fault = useFault(file)
  if (name === undefined) return null

  const seed = scenario?.seed ?? 0
  const setSeed = (value: number, gesture?: Gesture): void =>
    void documents.edit(file, ['seed'], value, gesture)
  return (
    <div className="toolbar-group">
      <span className="dim scenario-label">Scenario</span>
      <Select
        label="Scenario"
        value={name}
        choices={names}
        onChange={(scenarioName) => view.set({ scenarioName })}
      />
      <fieldset
        className="seed"
        disabled={fault !== undefined}
        title="Decides every random draw, such as each leg of a fear."
      >
        <span className="dim">Seed</span>
        <NumberInput label="Seed" value={seed} range={SEED_RANGE} onChange={setSeed} />
        <button
          className="button icon"
          aria-label="Next seed"
          title="Next seed"
          onClick={() => setSeed((seed + 1) % MAX_SEED)}
        >
          <Dices />
        </button>
      </fieldset>
    </div>
  )
}

function ArbiterModes(): ReactNode {
  const mode = useStore(documents, (documents) => tuningOf(documents)?.arbiter.mode)
  const fault = useFault(TUNING_FILE)
  return (
    <>
      <span className="dim">Arbiter</span>
      <Segmented
        label="Arbiter mode"
        value={mode}
        choices={MODES}
        disabled={fault !== undefined}
        onChange={(chosen) => void documents.edit(TUNING_FILE, ['arbiter', 'mode'], chosen)}
      />
    </>
  )
}

/** Less jitter bought by standing in fire is no gain, so the two are shown together. */
function Outcome(): ReactNode {
  const total = useStudio(() => onShow.played?.run.metrics.total)
  if (!total) return null
  return (
    <button
      className="outcome"
      title="Over the whole run. Click for the statistics."
      onClick={() => showPanel('statistics')}
    >
      Jitter <b className={total.jitterEpisodes ? 'severity-warning' : 'good'}>{total.jitterEpisodes}</b>
      In hazards <b>{shownMetric('hazardMs', total.hazardMs)}</b>
    </button>
  )
}
