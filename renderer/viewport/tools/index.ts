import { AUDIT_TOOLS } from '../../audit/tools.ts'
import { endDrag, useSketch } from '../../editor/editor-store.ts'
import { groundUnder, pointerOf } from '../../editor/pointer.ts'
import { drawTool } from '../../editor/tools/draw-tool.ts'
import { gizmoTool } from '../../editor/tools/gizmo-tool.ts'
import { pickTool } from '../../editor/tools/pick-tool.ts'
import { SCENARIO_TOOLS } from '../../scenarios/tools.ts'
import { VALIDATION_TOOLS } from '../../validation/tools.ts'
import { useCursor } from '../../view/view-store.ts'
import { pointAlong } from '../ray.ts'
import type { Stage } from '../stage.ts'
import { connectAimKeys } from './aim-keys.ts'
import { cameraTool, hasLeft, zoomFactorOf } from './camera-tool.ts'
import { selectTool } from './select-tool.ts'
import type { Drag, Tool } from './tool.ts'

/** The first that takes a drag or a click has it. */
const TOOLS: readonly Tool[] = [
  ...VALIDATION_TOOLS,
  ...AUDIT_TOOLS,
  ...SCENARIO_TOOLS,
  drawTool,
  gizmoTool,
  selectTool,
  pickTool,
  cameraTool,
]

export function connectPointer(canvas: HTMLCanvasElement, stage: Stage, signal: AbortSignal): void {
  const { orbit } = stage
  let held: { press: PointerEvent; drag: Drag | undefined; isDrag: boolean } | undefined
  const followCursor = (event: PointerEvent): void =>
    useCursor.setState({ point: groundUnder({ ...pointerOf(event, orbit), stepYards: undefined }) })

  function onDown(press: PointerEvent): void {
    followCursor(press)
    let taken: Drag | Drag['follow'] | undefined
    for (const tool of TOOLS) taken ??= tool.grab?.(press, stage)
    held = { press, drag: typeof taken === 'function' ? { follow: taken } : taken, isDrag: false }
  }
  function onMove(move: PointerEvent, isFar = held && hasLeft(held.press, move)): void {
    if (!held) {
      followCursor(move)
      for (const tool of TOOLS) tool.hover?.(move, stage)
      return
    }
    if (!held.isDrag && isFar) {
      held.isDrag = true
      useSketch.setState({ isDragging: true })
    }
    if (useSketch.getState().isDragging) held.drag?.follow(move)
    stage.requestFrame()
  }
  function onUp(release: PointerEvent): void {
    if (useSketch.getState().isDragging) held?.drag?.drop?.()
    if (held?.isDrag === false && release.button === 0) TOOLS.some((tool) => tool.click?.(release, stage))
    letGo()
  }
  function letGo(): void {
    held = undefined
    endDrag()
  }
  function onLeave(): void {
    useCursor.setState({ point: undefined })
    if (!held) endDrag()
  }
  function onWheel(wheel: WheelEvent): void {
    wheel.preventDefault()
    const ahead = pointAlong(orbit.rayAt(wheel.offsetX, wheel.offsetY), orbit.depthYards)
    orbit.zoom(zoomFactorOf(wheel), useCursor.getState().point ?? ahead)
    stage.requestFrame()
  }

  canvas.addEventListener('pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId), { signal })
  canvas.addEventListener('pointerdown', onDown, { signal })
  canvas.addEventListener('pointermove', onMove, { signal })
  canvas.addEventListener('pointerup', onUp, { signal })
  canvas.addEventListener('pointercancel', letGo, { signal })
  canvas.addEventListener('pointerleave', onLeave, { signal })
  canvas.addEventListener('wheel', onWheel, { signal, passive: false })
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal })

  // The crosshair stays where it is while the ground moves under it, so any move of it is a drag.
  const move = (event: PointerEvent): void => onMove(event, true)
  const leave = (): void => {
    letGo()
    onLeave()
  }
  connectAimKeys(canvas, stage, { press: onDown, move, release: onUp, leave }, signal)
}
