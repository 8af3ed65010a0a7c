import type { ReactNode } from 'react'
import { importMap } from '../commands/file-commands.ts'
import { Empty } from '../controls/callout.tsx'
import { CommandButton } from '../controls/command-button.tsx'
import { Select } from '../controls/select.tsx'
import { placeActors } from '../scenarios/commands.ts'
import { NAVMESH_TOOL_COMMANDS } from '../validation/commands.ts'
import { useView } from '../view/view-store.ts'
import { useAim } from '../viewport/tools/aim-keys.ts'
import { DRAW_COMMANDS, POINTER_COMMANDS, toggleSnap } from './commands.ts'
import { useEditor, useSketch } from './editor-store.ts'
import { drawingNamed } from './tools/drawings.ts'
import './editor.css'

const STEPS_YARDS = [0.1, 0.25, 0.5, 1, 2, 5]
const CAMERA_HINTS = {
  orbit: 'Drag orbits · right-drag pans',
  top: 'Drag pans',
  fly: 'W A S D fly · Q E down, up · Shift hurries · drag looks',
}

export function ToolStrip(): ReactNode {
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

export function SnapControls(): ReactNode {
  const stepYards = useEditor((editor) => editor.stepYards)
  return (
    <>
      <CommandButton command={toggleSnap} />
      <Select
        label="Snap step"
        value={stepYards}
        choices={STEPS_YARDS}
        nameOf={(yards) => `${yards} yd`}
        onChange={(yards) => useEditor.setState({ stepYards: yards, snaps: true })}
      />
    </>
  )
}

/** How to use the tool in hand, or the measure of the drag, and the keyboard's crosshair. */
export function ToolHint(): ReactNode {
  const tool = useView((view) => view.tool)
  const camera = useEditor((editor) => editor.camera)
  const readout = useSketch((sketch) => sketch.readout)
  const isAiming = useAim((aim) => aim.isAiming)
  const drawing = drawingNamed(tool)
  const hint = drawing ? `${drawing.hint} Alt-drag orbits; Esc ends.` : CAMERA_HINTS[camera]
  return (
    <>
      {(drawing ?? tool === 'select') && (
        <small className="tool-hint">
          {drawing && <b>{drawing.label} </b>}
          {readout ? <b>{readout}</b> : hint}
        </small>
      )}
      {isAiming && <div className="crosshair" />}
    </>
  )
}

export function EmptyLevel(): ReactNode {
  const isDrawing = useView(({ tool }) => tool !== 'select')
  const actions = (
    <span className="button-row">
      <CommandButton command={importMap} text="Import a map" primary />
      <CommandButton command={DRAW_COMMANDS[0]![0]!} text="Draw a floor" />
    </span>
  )
  return (
    !isDrawing && (
      <Empty action={actions}>This level is empty. Import or drop a map, or block one out from pieces.</Empty>
    )
  )
}
