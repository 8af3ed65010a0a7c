import { scenarioPath, TUNING_FILE } from '@drover/core/internal/project'
import { MAX_SEED } from '@drover/core/internal/runtime/commands'
import { ARBITER_MODES, type ArbiterMode } from '@drover/core/internal/runtime/tuning'
import { Dices } from 'lucide-react'
import type { ReactNode } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { redo, undo } from '../commands/edit-commands.ts'
import { exportFiles, importMap, saveProject } from '../commands/file-commands.ts'
import { openPalette } from '../commands/help-commands.tsx'
import { autoBake, bake } from '../commands/run-commands.ts'
import { CommandButton } from '../controls/command-button.tsx'
import { NumberInput } from '../controls/number-input.tsx'
import { Segmented } from '../controls/segmented.tsx'
import { Select } from '../controls/select.tsx'
import type { Gesture } from '../documents/document-store.ts'
import { scenarioNamesOf, tuningOf, useDocuments } from '../documents/index.ts'
import { useIsBakeAwaited, useResults } from '../engine/results.ts'
import { useFault } from '../forms/document-form.tsx'
import { host } from '../host/index.ts'
import { shownMetric } from '../panels/statistics/shown-metric.ts'
import { validate } from '../validation/commands.ts'
import { showPanel, useScenario, useView } from '../view/view-store.ts'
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
  const isBakeAwaited = useIsBakeAwaited()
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
          <CommandButton command={bake} text="Bake" primary={isBakeAwaited} />
          <CommandButton command={autoBake} />
          <CommandButton command={validate} text="Validate" />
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
  const names = useDocuments(useShallow(scenarioNamesOf))
  const name = useView((view) => view.scenarioName)
  const scenario = useScenario()
  const file = scenarioPath(name ?? '')
  const fault = useFault(file)
  if (name === undefined) return null

  const seed = scenario?.seed ?? 0
  const setSeed = (value: number, gesture?: Gesture): void =>
    void useDocuments.getState().edit(file, ['seed'], value, gesture)
  return (
    <div className="toolbar-group">
      <span className="dim">Scenario</span>
      <Select
        label="Scenario"
        value={name}
        choices={names}
        onChange={(scenarioName) => useView.setState({ scenarioName })}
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
  const mode = useDocuments((documents) => tuningOf(documents)?.arbiter.mode)
  const fault = useFault(TUNING_FILE)
  return (
    <>
      <span className="dim">Arbiter</span>
      <Segmented
        label="Arbiter mode"
        value={mode}
        choices={MODES}
        disabled={fault !== undefined}
        onChange={(chosen) => void useDocuments.getState().edit(TUNING_FILE, ['arbiter', 'mode'], chosen)}
      />
    </>
  )
}

/** Less jitter bought by standing in fire is no gain, so the two are shown together. */
function Outcome(): ReactNode {
  const total = useResults((results) => results.played?.run.metrics.total)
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
