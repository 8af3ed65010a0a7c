import { Scissors } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { AuditCards } from '../audit/viewport-cards.tsx'
import { frameMap, frameSelection, layerSwitches } from '../commands/view-commands.ts'
import { CommandButton } from '../controls/command-button.tsx'
import { Slider } from '../controls/number-input.tsx'
import { SourceTag } from '../controls/source-tag.tsx'
import { projectOf, useDocuments } from '../documents/index.ts'
import { CAMERA_COMMANDS } from '../editor/commands.ts'
import { EmptyLevel, SnapControls, ToolHint, ToolStrip } from '../editor/tool-strip.tsx'
import { hasLevel, useResults } from '../engine/results.ts'
import { Transport } from '../playback/transport.tsx'
import { ScenarioCards } from '../scenarios/viewport-cards.tsx'
import { NavmeshCard } from '../validation/viewport-card.tsx'
import { useView } from '../view/view-store.ts'
import { legendOf } from './legend.ts'
import { NextStep } from './next-step.tsx'
import { StageCanvas } from './stage-canvas.tsx'
import './viewport.css'

export default function Viewport(): ReactNode {
  const isEmpty = useDocuments(
    (documents) => projectOf(documents) !== undefined && !hasLevel(projectOf(documents)),
  )

  return (
    <>
      <div className="viewport-bar">
        <CommandButton command={frameMap} />
        <CommandButton command={frameSelection} />
        {CAMERA_COMMANDS.map((command) => (
          <CommandButton key={command.id} command={command} />
        ))}
        <hr />
        {layerSwitches.map((command) => (
          <CommandButton key={command.id} command={command} />
        ))}
        <hr />
        <SnapControls />
        <hr />
        <CutAway />
      </div>
      <div className="viewport-row">
        <ToolStrip />
        <div className="viewport stage">
          <StageCanvas />
          <ToolHint />
          {isEmpty ? <EmptyLevel /> : <NextStep />}
          <NavmeshCard />
          <AuditCards />
          <ScenarioCards />
          <Legend />
        </div>
      </div>
      <Transport />
    </>
  )
}

function CutAway(): ReactNode {
  const bounds = useResults((results) => results.geometry?.bounds)
  const cutYards = useView((view) => view.cutYards)
  const [lowYards = 0, highYards = 0] = [bounds?.min[1], bounds?.max[1]]
  const max = Math.ceil(highYards - lowYards) + 1
  const value = Math.max(0, Math.min(max, cutYards - lowYards))
  return (
    <fieldset
      className="cut-away"
      disabled={!bounds}
      title="Hides the map above this height over its lowest point"
    >
      <Scissors className="dim" />
      <Slider
        label="Cut-away height"
        value={value}
        range={{ min: 0, max, step: 0.1 }}
        onChange={(yards) => useView.setState({ cutYards: yards >= max ? Infinity : lowYards + yards })}
      />
      <small>{value < max ? `Cut at ${value.toFixed(1)} yd` : 'No cut-away'}</small>
    </fieldset>
  )
}

function Legend(): ReactNode {
  const recording = useResults((results) => results.played?.run.recording)
  const hasNavmesh = useResults((results) => results.baked !== undefined)
  const entries = useMemo(() => legendOf(recording, hasNavmesh), [recording, hasNavmesh])
  return (
    <ul className="legend" aria-label="Legend">
      {entries.map((entry) => (
        <li key={entry.name}>
          <SourceTag {...entry} />
        </li>
      ))}
    </ul>
  )
}
