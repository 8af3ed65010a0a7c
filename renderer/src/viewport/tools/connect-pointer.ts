import { editor, endDrag } from '../../state/level/editor.ts'
import { view } from '../../state/view.ts'
import { groundUnder, pointerOf } from '../pointer.ts'
import { pointAlong } from '../ray.ts'
import type { Stage } from '../stage.ts'
import { connectAimKeys } from './aim-keys.ts'
import { hasLeft, zoomFactorOf } from './camera-tool.ts'
import type { Drag, Tool } from './tool.ts'

export function connectPointer(
  canvas: HTMLCanvasElement,
  stage: Stage,
  tools: readonly Tool[],
  signal: AbortSignal,
): void {
  const { orbit } = stage
  let held: { press: PointerEvent; drag: Drag | undefined; isDrag: boolean } | undefined
  const followCursor = (event: PointerEvent): void =>
    view.set({ cursor: groundUnder({ ...pointerOf(event, orbit), stepYards: undefined }) })

  function onDown(press: PointerEvent): void {
    followCursor(press)
    let taken: Drag | Drag['follow'] | undefined
    for (const tool of tools) taken ??= tool.grab?.(press, stage)
    held = { press, drag: typeof taken === 'function' ? { follow: taken } : taken, isDrag: false }
  }
  function onMove(move: PointerEvent, isFar = held && hasLeft(held.press, move)): void {
    if (!held) {
      followCursor(move)
      for (const tool of tools) tool.hover?.(move, stage)
      return
    }
    if (!held.isDrag && isFar) {
      held.isDrag = true
      editor.set({ isDragging: true })
    }
    if (editor.isDragging) held.drag?.follow(move)
    stage.requestFrame()
  }
  function onUp(release: PointerEvent): void {
    if (editor.isDragging) held?.drag?.drop?.()
    if (held?.isDrag === false && release.button === 0) tools.some((tool) => tool.click?.(release, stage))
    letGo()
  }
  function letGo(): void {
    held = undefined
    endDrag()
  }
  function onLeave(): void {
    view.set({ cursor: undefined })
    if (!held) endDrag()
  }
  function onWheel(wheel: WheelEvent): void {
    wheel.preventDefault()
    const ahead = pointAlong(orbit.rayAt(wheel.offsetX, wheel.offsetY), orbit.depthYards)
    orbit.zoom(zoomFactorOf(wheel), view.cursor ?? ahead)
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
