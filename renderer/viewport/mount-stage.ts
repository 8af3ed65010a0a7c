import { toLocal, toWorld, type Frame } from '@drover/core/internal/space'
import { useEditor } from '../editor/editor-store.ts'
import { currentLevel } from '../editor/level.ts'
import { connectPlay } from '../scenarios/play/controls.ts'
import { useView } from '../view/view-store.ts'
import { LAYERS } from './layers/index.ts'
import { Orbit } from './orbit.ts'
import { currentlyShown, watchShown } from './shown.ts'
import { Stage } from './stage.ts'
import { connectFlyKeys } from './tools/fly-keys.ts'
import { connectPointer } from './tools/index.ts'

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

export const newViewpoint = (): Viewpoint => ({ orbit: new Orbit() })

/** Draws the studio's state on the canvases whenever it changes, until the function returned is called. */
export function mountStage(
  canvas: HTMLCanvasElement,
  labelCanvas: HTMLCanvasElement,
  viewpoint: Viewpoint,
  onContextLost: () => void,
): () => void {
  function drawLayers(): void {
    const shown = currentlyShown()
    const { hiddenLayers } = useView.getState()
    for (const { id, draw } of layers) if (!hiddenLayers.includes(id)) draw(shown)
  }
  const stage = new Stage(canvas, labelCanvas, drawLayers, viewpoint.orbit)
  const layers = LAYERS.map((layer) => ({ id: layer.id, draw: layer.create(stage) }))

  function refresh(): void {
    const { clientWidth, clientHeight } = canvas
    if (clientWidth === 0 || clientHeight === 0) return
    stage.resize(clientWidth, clientHeight)
    stage.orbit.mode = useEditor.getState().camera
    const frame = currentLevel()?.frame
    if (frame) followFrame(stage, viewpoint.frame ?? frame, frame)
    viewpoint.frame = frame
    const { frameRequest } = useView.getState()
    if (frameRequest && frameRequest !== viewpoint.framed) stage.orbit.frame(frameRequest.points)
    viewpoint.framed = frameRequest
  }

  const listening = new AbortController()
  const resizing = new ResizeObserver(refresh)
  const stopWatching = watchShown(refresh)
  resizing.observe(canvas)
  canvas.addEventListener('webglcontextlost', onContextLost, { signal: listening.signal })
  connectPointer(canvas, stage, listening.signal)
  connectFlyKeys(stage, listening.signal)
  connectPlay(canvas, stage, listening.signal)
  return () => {
    stopWatching()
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
