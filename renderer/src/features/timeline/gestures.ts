// What the pointer, the wheel and the keys do on the lanes.
import type { Recording } from '@drover/core/internal/analysis/trace'
import { onShow } from '../../state/playback/on-show.ts'
import { endOf, step, stopAt } from '../../state/playback/playback.ts'
import { explainActor, selectedActor, view } from '../../state/view.ts'
import { showWholeRun, zoomIn, zoomOut } from './commands.ts'
import { LANE_PIXELS, RULER_PIXELS } from './draw-lanes.ts'
import { changeWindow, wantedWindow } from './store.ts'
import { clamp, fitted, zoomed } from './time-window.ts'

/** The wheel doubles the zoom in this many pixels: about two notches. */
const WHEEL_PIXELS_PER_DOUBLING = 200
const LONG_STEP_TICKS = 20

/** What is under the pointer. */
export interface Spot {
  readonly atMs: number
  readonly actor: string | undefined
}

const recording = (): Recording => onShow.recording!

/** `list` is the element that scrolls the lanes. */
export function listenForGestures(
  canvas: HTMLElement,
  list: HTMLElement,
  onHover: (spot: Spot | undefined) => void,
): () => void {
  const listening = new AbortController()
  const options = { signal: listening.signal, passive: false }
  let drag: { kind: 'scrub' | 'pan'; x: number; y: number } | undefined

  function spotOf({ clientX, clientY }: MouseEvent): Spot {
    const { left, top, width } = canvas.getBoundingClientRect()
    const { tickMs, actors } = recording()
    const endMs = endOf(recording())
    const { fromMs, spanMs } = fitted(wantedWindow.value, endMs)
    const down = clientY - top - RULER_PIXELS
    const atMs = Math.round((fromMs + ((clientX - left) / width) * spanMs) / tickMs) * tickMs
    const lane = down < 0 ? undefined : actors[Math.floor((down + list.scrollTop) / LANE_PIXELS)]
    return { atMs: clamp(atMs, 0, endMs), actor: lane?.id }
  }

  function pan(acrossPixels: number, downPixels: number): void {
    list.scrollTop += downPixels
    changeWindow(({ fromMs, spanMs }) => ({
      fromMs: fromMs + (acrossPixels / canvas.clientWidth) * spanMs,
      spanMs,
    }))
  }

  function press(event: PointerEvent): void {
    canvas.setPointerCapture(event.pointerId)
    drag = {
      kind: event.button === 0 && !event.shiftKey ? 'scrub' : 'pan',
      x: event.clientX,
      y: event.clientY,
    }
    onHover(undefined)
    if (drag.kind === 'pan') return
    const { atMs, actor } = spotOf(event)
    stopAt(atMs)
    if (actor !== undefined) explainActor(actor)
  }

  function move(event: PointerEvent): void {
    if (!drag) onHover(spotOf(event))
    else if (drag.kind === 'scrub') stopAt(spotOf(event).atMs)
    else pan(drag.x - event.clientX, drag.y - event.clientY)
    drag &&= { ...drag, x: event.clientX, y: event.clientY }
  }

  function turn(event: WheelEvent): void {
    event.preventDefault()
    const { deltaX, deltaY } = event
    if (event.ctrlKey || event.metaKey || (event.offsetY < RULER_PIXELS && deltaX === 0)) {
      const { atMs } = spotOf(event)
      changeWindow((window, endMs) => zoomed(window, 2 ** (-deltaY / WHEEL_PIXELS_PER_DOUBLING), atMs, endMs))
    } else if (event.shiftKey) pan(deltaX + deltaY, 0)
    else pan(deltaX, deltaY)
  }

  canvas.addEventListener('pointerdown', press, options)
  canvas.addEventListener('pointermove', move, options)
  canvas.addEventListener('lostpointercapture', () => (drag = undefined), options)
  canvas.addEventListener('pointerleave', () => onHover(undefined), options)
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options)
  canvas.addEventListener('wheel', turn, options)
  canvas.addEventListener('keydown', pressKey, options)
  return () => listening.abort()
}

function changeLane(by: number): void {
  const { actors } = recording()
  const index = actors.findIndex(({ id }) => id === selectedActor(view))
  explainActor(actors[clamp(index + by, 0, actors.length - 1)]!.id)
}

function pressKey(event: KeyboardEvent): void {
  const ticks = event.shiftKey ? LONG_STEP_TICKS : 1
  const actions: Partial<Record<string, () => unknown>> = {
    ArrowLeft: () => step(-ticks),
    ArrowRight: () => step(ticks),
    ArrowUp: () => changeLane(-1),
    ArrowDown: () => changeLane(1),
    Home: () => stopAt(0),
    End: () => stopAt(Infinity),
    '+': zoomIn.run,
    '=': zoomIn.run,
    '-': zoomOut.run,
    '0': showWholeRun.run,
  }
  const action = event.ctrlKey || event.metaKey ? undefined : actions[event.key]
  if (!action) return
  event.preventDefault()
  action()
}
