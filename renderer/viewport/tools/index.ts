import { add, scale } from '@drover/core/internal/space'
import { pickSurface } from '../../engine/derive.ts'
import { AUDIT_TOOLS } from '../../audit/tools.ts'
import { SCENARIO_TOOLS } from '../../scenarios/tools.ts'
import { VALIDATION_TOOLS } from '../../validation/tools.ts'
import { useCursor, useView } from '../../view/view-store.ts'
import type { Ray } from '../orbit.ts'
import type { Stage } from '../stage.ts'
import { cameraTool } from './camera-tool.ts'
import { selectTool } from './select-tool.ts'
import type { Tool } from './tool.ts'

/** The first that takes a drag or a click has it. */
const TOOLS: readonly Tool[] = [
  ...VALIDATION_TOOLS,
  ...AUDIT_TOOLS,
  ...SCENARIO_TOOLS,
  selectTool,
  cameraTool,
]

const CLICK_SLOP_PIXELS = 4
const ZOOM_PER_WHEEL_PIXEL = 0.0015

export function connectPointer(canvas: HTMLCanvasElement, stage: Stage, signal: AbortSignal): void {
  const { orbit } = stage
  const hover = cursorFollower()
  let held:
    { press: PointerEvent; follow: ((move: PointerEvent) => void) | undefined; isDrag: boolean } | undefined

  function onDown(press: PointerEvent): void {
    canvas.setPointerCapture(press.pointerId)
    held = { press, follow: undefined, isDrag: false }
    for (const tool of TOOLS) held.follow ??= tool.grab?.(press, stage)
  }
  function onMove(move: PointerEvent): void {
    if (!held) {
      hover(orbit.rayAt(move.offsetX, move.offsetY))
      return
    }
    held.isDrag ||=
      Math.hypot(move.clientX - held.press.clientX, move.clientY - held.press.clientY) > CLICK_SLOP_PIXELS
    if (held.isDrag) held.follow?.(move)
    stage.requestFrame()
  }
  function onUp(release: PointerEvent): void {
    if (held && !held.isDrag && release.button === 0) TOOLS.some((tool) => tool.click?.(release, stage))
    held = undefined
  }
  function onWheel(wheel: WheelEvent): void {
    wheel.preventDefault()
    const { origin, direction } = orbit.rayAt(wheel.offsetX, wheel.offsetY)
    const pivot = useCursor.getState().point ?? add(origin, scale(direction, orbit.distanceYards))
    orbit.zoom(Math.exp(wheel.deltaY * ZOOM_PER_WHEEL_PIXEL), pivot)
    stage.requestFrame()
  }

  canvas.addEventListener('pointerdown', onDown, { signal })
  canvas.addEventListener('pointermove', onMove, { signal })
  canvas.addEventListener('pointerup', onUp, { signal })
  canvas.addEventListener('pointercancel', () => (held = undefined), { signal })
  canvas.addEventListener('pointerleave', () => hover(undefined), { signal })
  canvas.addEventListener('wheel', onWheel, { signal, passive: false })
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal })
}

/** Asks the engine about one ray at a time, and then only about the latest. */
function cursorFollower(): (ray: Ray | undefined) => void {
  let latest: Ray | undefined
  let isBusy = false
  async function catchUp(): Promise<void> {
    const ray = latest
    isBusy = true
    useCursor.setState({ point: ray && (await pickSurface(ray, useView.getState().cutYards)) })
    isBusy = false
    if (ray !== latest) await catchUp()
  }
  return (ray) => {
    latest = ray
    if (!isBusy) void catchUp()
  }
}
