import { add, scale, type Vec3 } from '@drover/core/internal/space'
import { editor } from '../../state/level/editor.ts'
import type { Stage } from '../stage.ts'

/** Right, up and ahead. They go by position, so they lie together on every keyboard. */
const WAYS: Record<string, Vec3 | undefined> = {
  KeyW: [0, 0, 1],
  KeyS: [0, 0, -1],
  KeyA: [-1, 0, 0],
  KeyD: [1, 0, 0],
  KeyE: [0, 1, 0],
  KeyQ: [0, -1, 0],
}
const YARDS_PER_SECOND = 14
const HURRY = 5
const LONGEST_STEP_MS = 250

export const isFlyKey = ({ code, ctrlKey, metaKey, target }: KeyboardEvent): boolean =>
  editor.camera === 'fly' &&
  code in WAYS &&
  !ctrlKey &&
  !metaKey &&
  target instanceof Element &&
  !target.closest('input, select, textarea, .monaco-editor, [role=dialog]')

export function connectFlyKeys(
  _canvas: HTMLCanvasElement,
  { orbit, requestFrame }: Stage,
  signal: AbortSignal,
): void {
  const held = new Set<string>()
  let [hurries, lastMs] = [false, 0]

  function advance(): void {
    const nowMs = performance.now()
    const yards =
      (Math.min(LONGEST_STEP_MS, nowMs - lastMs) / 1000) * YARDS_PER_SECOND * (hurries ? HURRY : 1)
    orbit.fly(scale([...held].map((code) => WAYS[code]!).reduce(add, [0, 0, 0]), yards))
    lastMs = nowMs
    requestFrame()
  }
  function keepFlying(): void {
    if (held.size === 0 || signal.aborted) return
    advance()
    requestAnimationFrame(keepFlying)
  }
  function onKey(event: KeyboardEvent): void {
    hurries = event.shiftKey
    if (event.type === 'keyup' && held.has(event.code)) {
      advance()
      held.delete(event.code)
    }
    if (event.type !== 'keydown' || !isFlyKey(event) || held.has(event.code)) return
    event.preventDefault()
    if (held.add(event.code).size > 1) return
    lastMs = performance.now()
    keepFlying()
  }

  addEventListener('keydown', onKey, { signal })
  addEventListener('keyup', onKey, { signal })
  addEventListener('blur', () => held.clear(), { signal })
}
