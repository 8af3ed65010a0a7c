// The keyboard's way into the viewport. The camera moves under a crosshair, and Enter is the button of a pointer there.
import { PLAY_TOOL } from '../../state/scenario-editor.ts'
import { isUsing, view } from '../../state/view.ts'
import { wasKeyLast } from '../../widgets/shortcuts.ts'
import type { Stage } from '../stage.ts'

/** With the crosshair on show, Enter adds a corner. Otherwise it is the shortcut that finishes the outline. */
export const isAimKey = ({ key }: KeyboardEvent): boolean => key === 'Enter' && view.isAiming

export interface AimedPointer {
  readonly press: (event: PointerEvent) => void
  readonly move: (event: PointerEvent) => void
  readonly release: (event: PointerEvent) => void
  readonly leave: () => void
}

const WAYS: Partial<Record<string, readonly [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}
const ZOOMS: Partial<Record<string, number>> = { '+': 0.8, '=': 0.8, '-': 1.25 }
const STEP_PIXELS = 20
const FINE_STEP_PIXELS = 2

export function connectAimKeys(
  canvas: HTMLCanvasElement,
  { orbit, requestFrame }: Stage,
  pointer: AimedPointer,
  signal: AbortSignal,
): void {
  /** An event that is never dispatched has no target, so its offset is the position that it was given. */
  const atCrosshair = (shiftKey = false): PointerEvent =>
    new PointerEvent('aim', { clientX: orbit.widthPixels / 2, clientY: orbit.heightPixels / 2, shiftKey })
  let isPressed = false

  function aim(): void {
    if (isUsing(PLAY_TOOL)) return
    view.set({ isAiming: true })
    pointer.move(atCrosshair())
  }
  function stopAiming(): void {
    if (!view.isAiming) return
    isPressed = false
    view.set({ isAiming: false })
    pointer.leave()
  }

  function moveCamera({ key, shiftKey, altKey }: KeyboardEvent): void {
    const [right = 0, down = 0] =
      WAYS[key]?.map((way) => way * (altKey ? FINE_STEP_PIXELS : STEP_PIXELS)) ?? []
    if (ZOOMS[key]) orbit.zoom(ZOOMS[key], orbit.target)
    else if (!shiftKey || orbit.mode === 'top') orbit.pan(-right, -down)
    else if (orbit.mode === 'fly') orbit.turn(right, down)
    else orbit.turn(-right, -down)
    requestFrame()
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey } = event
    if (ctrlKey || metaKey || !(key === 'Enter' || key in WAYS || key in ZOOMS)) return
    event.preventDefault()
    if (key !== 'Enter') {
      moveCamera(event)
      aim()
    } else if (!view.isAiming) aim()
    else if (!event.repeat && !isPressed) {
      isPressed = true
      pointer.press(atCrosshair(shiftKey))
    }
  }
  function onKeyUp({ key, shiftKey }: KeyboardEvent): void {
    if (key !== 'Enter' || !isPressed) return
    isPressed = false
    pointer.release(atCrosshair(shiftKey))
  }

  // A tool that is taken up by keyboard is about to be used by keyboard.
  const stopWatching = view.watch(({ tool }, before) => {
    if (tool === before.tool || tool === 'select') return
    if (tool === PLAY_TOOL) stopAiming()
    else if (wasKeyLast()) {
      canvas.focus()
      aim()
    }
  })
  signal.addEventListener('abort', () => {
    stopWatching()
    stopAiming()
  })
  canvas.addEventListener('keydown', onKeyDown, { signal })
  canvas.addEventListener('keyup', onKeyUp, { signal })
  canvas.addEventListener('focus', () => wasKeyLast() && aim(), { signal })
  for (const type of ['blur', 'pointerdown', 'pointermove'])
    canvas.addEventListener(type, stopAiming, { signal, capture: true })
}
