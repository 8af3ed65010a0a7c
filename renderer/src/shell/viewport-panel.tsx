import { Scissors } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { NextStep } from '../features/bake/next-step.tsx'
import { CAMERA_COMMANDS, DRAW_COMMANDS, POINTER_COMMANDS } from '../features/editor/commands.ts'
import { EmptyLevel, SnapControls, ToolHint } from '../features/editor/tool-strip.tsx'
import { AuditCards } from '../features/fear/audit/viewport-cards.tsx'
import { FaultLegend } from '../features/hunt/viewport-card.tsx'
import { NAVMESH_TOOL_COMMANDS } from '../features/navmesh/commands.ts'
import { NavmeshCard } from '../features/navmesh/viewport-card.tsx'
import { FeedBanner } from '../features/playback/feed-banner.tsx'
import { Transport } from '../features/playback/transport.tsx'
import { RecordingCards } from '../features/recordings/viewport-cards.tsx'
import { placeActors } from '../features/scenarios/commands.ts'
import { ScenarioCards } from '../features/scenarios/viewport-cards.tsx'
import { documents, projectOf } from '../state/documents/index.ts'
import { useStore, useStudio } from '../state/hooks.ts'
import { onShow } from '../state/playback/on-show.ts'
import { hasLevel } from '../state/results/geometry.ts'
import { viewedAgent } from '../state/results/navmesh.ts'
import { results } from '../state/results/results.ts'
import { view } from '../state/view.ts'
import { frameMap, frameSelection } from '../viewport/frame-commands.ts'
import { leapLegendOf, legendOf } from '../viewport/legend.ts'
import { StageCanvas } from '../viewport/stage-canvas.tsx'
import { shownTerrains } from '../viewport/terrains.ts'
import { CommandButton } from '../widgets/command-button.tsx'
import { Slider } from '../widgets/number-input.tsx'
import { SourceTag } from '../widgets/source-tag.tsx'
import { layerSwitches } from './view-commands.ts'
import { VIEWPORT_PARTS } from './viewport-parts.ts'
import '../viewport/viewport.css'

export default function Viewport(): ReactNode {
  const isEmpty = useStore(
    documents,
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
      <FeedBanner />
      <div className="viewport-row">
        <ToolStrip />
        <div className="viewport stage">
          <StageCanvas parts={VIEWPORT_PARTS} />
          <ToolHint />
          {isEmpty ? <EmptyLevel /> : <NextStep />}
          <NavmeshCard>
            <FaultLegend />
          </NavmeshCard>
          <AuditCards />
          <RecordingCards />
          <ScenarioCards />
          <Legend />
        </div>
      </div>
      <Transport />
    </>
  )
}

function CutAway(): ReactNode {
  const bounds = useStudio(() => results.geometry?.bounds)
  const cutYards = useStudio(() => view.cutYards)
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
        onChange={(yards) => view.set({ cutYards: yards >= max ? Infinity : lowYards + yards })}
      />
      <small>{value < max ? `Cut at ${value.toFixed(1)} yd` : 'No cut-away'}</small>
    </fieldset>
  )
}

function Legend(): ReactNode {
  const recording = useStudio(() => onShow.recording)
  const hasNavmesh = useStore(results, (results) => results.baked !== undefined)
  const isOfGame = useStudio(() => onShow.feed?.footage !== undefined)
  const arcs = useStudio(() => viewedAgent()?.arcs)
  const entries = useMemo(
    () => [...legendOf(recording, hasNavmesh, isOfGame), ...leapLegendOf(arcs)],
    [recording, hasNavmesh, isOfGame, arcs],
  )
  const terrains = useStudio(shownTerrains)
  return (
    <ul className="legend" aria-label="Legend">
      {[...entries, ...terrains].map(({ name, colour }) => (
        <li key={name}>
          <SourceTag name={name} colour={colour} />
        </li>
      ))}
    </ul>
  )
}

function ToolStrip(): ReactNode {
  return (
    <div className="tool-strip" role="toolbar" aria-label="Tools" aria-orientation="vertical">
      {[POINTER_COMMANDS, [...NAVMESH_TOOL_COMMANDS, placeActors], ...DRAW_COMMANDS].map((group, index) => (
        <div key={index}>
          {group.map((command) => (
            <CommandButton key={command.id} command={command} />
          ))}
        </div>
      ))}
    </div>
  )
}
