import { KEYS, type Key } from '@drover/core/internal/runtime/commands'
import { headingBetween, lerp } from '@drover/core/internal/space'
import { engine } from '../../../state/engine.ts'
import { livePlay, playerIn } from '../../../state/playback/play.ts'
import { PLAY_TOOL } from '../../../state/scenario-editor.ts'
import { isUsing, view } from '../../../state/view.ts'
import type { Orbit } from '../../../viewport/orbit.ts'
import type { Stage } from '../../../viewport/stage.ts'

/** They go by position, so they lie together on every keyboard. */
const KEYS_BY_CODE: Record<string, Key | undefined> = {
  KeyW: 'forward',
  KeyS: 'back',
  KeyA: 'left',
  KeyD: 'right',
  ArrowUp: 'forward',
  ArrowDown: 'back',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Space: 'jump',
}
const FARTHEST_START_YARDS = 55

export const isPlayKey = ({ code, ctrlKey, metaKey, target }: KeyboardEvent): boolean =>
  isUsing(PLAY_TOOL) &&
  code in KEYS_BY_CODE &&
  !ctrlKey &&
  !metaKey &&
  target instanceof Element &&
  !target.closest('input:not([type=checkbox]), select, textarea, .monaco-editor, [role=dialog]')

/** Gives the keyboard to the player during Play, and has the viewport keep up. */
export function connectPlay(
  canvas: HTMLCanvasElement,
  { orbit, requestFrame }: Stage,
  signal: AbortSignal,
): void {
  const held = new Set<string>()
  let sent = ''

  function steer(): void {
    const keys = KEYS.filter((key) => [...held].some((code) => KEYS_BY_CODE[code] === key))
    const input = { keys, headingDegrees: headingDegreesOf(orbit) }
    if (!isUsing(PLAY_TOOL) || JSON.stringify(input) === sent) return
    sent = JSON.stringify(input)
    livePlay.set({ keys })
    // If the engine has died, Play itself says so.
    engine()
      .call((api) => api.steer(input))
      .catch(() => undefined)
  }
  function onKey(event: KeyboardEvent): void {
    if (event.type === 'keyup') held.delete(event.code)
    if (isPlayKey(event)) {
      event.preventDefault()
      event.stopPropagation()
      if (event.type === 'keydown') held.add(event.code)
    }
    steer()
  }
  function letGo(): void {
    held.clear()
    steer()
  }
  function keepUp(): void {
    if (signal.aborted) return
    requestFrame()
    if (!isUsing(PLAY_TOOL)) {
      livePlay.set({ shown: undefined })
      return
    }
    steer()
    showLatest(orbit)
    requestAnimationFrame(keepUp)
  }

  const stopWatching = view.watch(({ tool }, before) => {
    if (tool !== PLAY_TOOL || before.tool === PLAY_TOOL) return
    held.clear()
    sent = ''
    canvas.focus()
    if (livePlay.cameraFollows) orbit.distanceYards = Math.min(orbit.distanceYards, FARTHEST_START_YARDS)
    requestAnimationFrame(keepUp)
  })
  signal.addEventListener('abort', stopWatching)
  addEventListener('keydown', onKey, { signal, capture: true })
  addEventListener('keyup', onKey, { signal, capture: true })
  addEventListener('blur', letGo, { signal })
}

function headingDegreesOf(orbit: Orbit): number {
  return (headingBetween(orbit.eye, orbit.target) * 180) / Math.PI
}

/** The actors glide through the last tick, and the camera with the player, so neither shakes against the other. */
function showLatest(orbit: Orbit): void {
  const { frame, cameraFollows } = livePlay
  if (!frame) return
  const { recording } = frame
  const timeMs = Math.min(recording.tickMs, performance.now() - frame.arrivedMs)
  livePlay.set({ shown: { recording, timeMs } })
  const [from, to] = [playerIn(frame, 0), playerIn(frame)]
  if (cameraFollows && from && to) orbit.target = lerp(from.position, to.position, timeMs / recording.tickMs)
}
