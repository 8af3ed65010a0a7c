import type { ReactNode } from 'react'
import { useStore, useStudio } from '../../state/hooks.ts'
import { editor } from '../../state/level/editor.ts'
import { view } from '../../state/view.ts'
import { Empty } from '../../widgets/callout.tsx'
import { CommandButton } from '../../widgets/command-button.tsx'
import { Select } from '../../widgets/select.tsx'
import { DRAW_COMMANDS, toggleSnap } from './commands.ts'
import { drawingNamed } from './tools/drawings.ts'
import './editor.css'

const STEPS_YARDS = [0.1, 0.25, 0.5, 1, 2, 5]
const CAMERA_HINTS = {
  orbit: 'Drag orbits · right-drag pans',
  top: 'Drag pans',
  fly: 'W A S D fly · Q E down, up · Shift hurries · drag looks',
}

export function SnapControls(): ReactNode {
  const stepYards = useStudio(() => editor.stepYards)
  return (
    <>
      <CommandButton command={toggleSnap} />
      <Select
        label="Snap step"
        value={stepYards}
        choices={STEPS_YARDS}
        nameOf={(yards) => `${yards} yd`}
        onChange={(yards) => editor.set({ stepYards: yards, snaps: true })}
      />
    </>
  )
}

/** How to use the tool in hand, or the measure of the drag, and the keyboard's crosshair. */
export function ToolHint(): ReactNode {
  const tool = useStudio(() => view.tool)
  const camera = useStudio(() => editor.camera)
  const readout = useStudio(() => editor.readout)
  const isAiming = useStudio(() => view.isAiming)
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
  const isDrawing = useStore(view, ({ tool }) => tool !== 'select')
  const actions = (
    <span className="button-row">
      <CommandButton command="import" text="Import a map" primary />
      <CommandButton command={DRAW_COMMANDS[0]![0]!} text="Draw a floor" />
    </span>
  )
  return (
    !isDrawing && (
      <Empty action={actions}>This level is empty. Import or drop a map, or block one out from pieces.</Empty>
    )
  )
}
