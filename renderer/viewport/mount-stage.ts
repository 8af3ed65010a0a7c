import { toLocal, toWorld, type Frame } from '@drover/core/internal/space'
import { useEditor } from '../editor/editor-store.ts'
import { currentLevel } from '../editor/level.ts'
import { connectPlay } from '../scenarios/play/controls.ts'
import { useView } from '../view/view-store.ts'
import { LAYERS } from './layers/index.ts'
import { currentlyShown, watchShown } from './shown.ts'
import { Stage } from './stage.ts'
import { connectFlyKeys } from './tools/fly-keys.ts'
import { connectPointer } from './tools/index.ts'

/** The grid's heaviest lines are this far apart. */
const GRID_REPEATS_YARDS = 100

/** Draws the studio's state on the canvases whenever it changes, until the function returned is called. */
export function mountStage(canvas: HTMLCanvasElement, labelCanvas: HTMLCanvasElement): () => void {
  let framed: unknown
  let lastFrame: Frame | undefined
  const stage = new Stage(canvas, labelCanvas, () => {
    const shown = currentlyShown()
    const { hiddenLayers } = useView.getState()
    for (const { id, draw } of layers) if (!hiddenLayers.includes(id)) draw(shown)
  })
  const layers = LAYERS.map((layer) => ({ id: layer.id, draw: layer.create(stage) }))

  function refresh(): void {
    const { clientWidth, clientHeight } = canvas
    if (clientWidth === 0 || clientHeight === 0) return
    stage.resize(clientWidth, clientHeight)
    stage.orbit.mode = useEditor.getState().camera
    const frame = currentLevel()?.frame
    if (frame && frame !== lastFrame) followFrame(stage, lastFrame ?? frame, frame)
    lastFrame = frame
    const { frameRequest } = useView.getState()
    if (frameRequest && frameRequest !== framed) stage.orbit.frame(frameRequest.points)
    framed = frameRequest
  }

  const listening = new AbortController()
  const resizing = new ResizeObserver(refresh)
  const stopWatching = watchShown(refresh)
  resizing.observe(canvas)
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
  if (before.axes === now.axes && before.worldUnitsPerYard === now.worldUnitsPerYard)
    orbit.target = toLocal(now, toWorld(before, orbit.target))
  const [x, , z] = toLocal(now, [0, 0, 0])
  painter.gridZero = [x % GRID_REPEATS_YARDS, 0, z % GRID_REPEATS_YARDS]
}
