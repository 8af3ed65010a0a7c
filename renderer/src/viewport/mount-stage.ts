import { toLocal, toWorld, type Frame } from '@drover/core/internal/space'
import { effect } from '@preact/signals-core'
import { editor } from '../state/level/editor.ts'
import { currentLevel } from '../state/level/level.ts'
import { watch } from '../state/store.ts'
import { view } from '../state/view.ts'
import type { Layer } from './layer.ts'
import { Orbit } from './orbit.ts'
import { currentlyShown } from './shown.ts'
import { Stage } from './stage.ts'
import { connectPointer } from './tools/connect-pointer.ts'
import type { Tool } from './tools/tool.ts'

/** The grid's heaviest lines are this far apart. */
const GRID_REPEATS_YARDS = 100

/** Where the user is looking from. It outlasts any one stage. */
interface Viewpoint {
  readonly orbit: Orbit
  /** The last request to frame something that was met. */
  framed?: unknown
  /** The local frame that the orbit is in. */
  frame?: Frame | undefined
}

/** What the features put in the viewport. */
export interface StageParts {
  readonly layers: readonly Layer[]
  readonly tools: readonly Tool[]
  /** Each listens for keys of its own until the signal. */
  readonly controls: readonly ((canvas: HTMLCanvasElement, stage: Stage, signal: AbortSignal) => void)[]
}

export const newViewpoint = (): Viewpoint => ({ orbit: new Orbit() })

/** Draws the studio's state on the canvases whenever it changes, until the function returned is called. */
export function mountStage(
  canvas: HTMLCanvasElement,
  labelCanvas: HTMLCanvasElement,
  parts: StageParts,
  viewpoint: Viewpoint,
  onContextLost: () => void,
): () => void {
  let stopFollowing: (() => void) | undefined

  /** A change of anything that this frame has read asks for the next. */
  function drawLayers(): void {
    let isDrawn = false
    stopFollowing?.()
    stopFollowing = effect(() => {
      if (isDrawn) {
        stage.requestFrame()
        return
      }
      isDrawn = true
      const shown = currentlyShown()
      for (const { id, draw } of layers) if (!view.hiddenLayers.includes(id)) draw(shown)
    })
  }
  const stage = new Stage(canvas, labelCanvas, drawLayers, viewpoint.orbit)
  const layers = parts.layers.map((layer) => ({ id: layer.id, draw: layer.create(stage) }))

  function refresh(): void {
    const { clientWidth, clientHeight } = canvas
    if (clientWidth === 0 || clientHeight === 0) return
    stage.resize(clientWidth, clientHeight)
    stage.orbit.mode = editor.camera
    const frame = currentLevel()?.frame
    if (frame) followFrame(stage, viewpoint.frame ?? frame, frame)
    viewpoint.frame = frame
    const { frameRequest } = view
    if (frameRequest && frameRequest !== viewpoint.framed) stage.orbit.frame(frameRequest.points)
    viewpoint.framed = frameRequest
  }

  const listening = new AbortController()
  const resizing = new ResizeObserver(refresh)
  const stops = [() => editor.camera, currentLevel, () => view.frameRequest].map((read) =>
    watch<unknown>(read, refresh),
  )
  resizing.observe(canvas)
  canvas.addEventListener('webglcontextlost', onContextLost, { signal: listening.signal })
  connectPointer(canvas, stage, parts.tools, listening.signal)
  for (const connect of parts.controls) connect(canvas, stage, listening.signal)
  return () => {
    for (const stop of stops) stop()
    stopFollowing?.()
    resizing.disconnect()
    listening.abort()
    stage.dispose()
  }
}

/** The camera and the grid belong to the world, so they stay put when the local origin moves. */
function followFrame({ orbit, painter }: Stage, before: Frame, now: Frame): void {
  if (before !== now && before.axes === now.axes && before.worldUnitsPerYard === now.worldUnitsPerYard)
    orbit.target = toLocal(now, toWorld(before, orbit.target))
  const [x, , z] = toLocal(now, [0, 0, 0])
  painter.gridZero = [x % GRID_REPEATS_YARDS, 0, z % GRID_REPEATS_YARDS]
}
