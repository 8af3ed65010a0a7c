import type { Orbit } from '../orbit.ts'
import type { Drag } from './tool.ts'

const ZOOM_PER_WHEEL_PIXEL = 0.0015

export const zoomFactorOf = ({ deltaY }: WheelEvent): number => Math.exp(deltaY * ZOOM_PER_WHEEL_PIXEL)

export const cameraTool = {
  grab(press: PointerEvent, { orbit }: { orbit: Orbit }): Drag['follow'] {
    const pans = press.button !== 0 || press.shiftKey || orbit.mode === 'top'
    let last = press
    return (move) => {
      orbit[pans ? 'pan' : 'turn'](move.clientX - last.clientX, move.clientY - last.clientY)
      last = move
    }
  },
}

/** Whether the pointer has gone too far from a press for a click. */
export const hasLeft = (press: PointerEvent, move: PointerEvent): boolean =>
  Math.hypot(move.clientX - press.clientX, move.clientY - press.clientY) > 4
