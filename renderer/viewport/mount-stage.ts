import { Logger } from '@babylonjs/core/Misc/logger.js'
import { useView } from '../view/view-store.ts'
import { LAYERS } from './layers/index.ts'
import { currentlyShown, watchShown } from './shown.ts'
import { Stage } from './stage.ts'
import { connectPointer } from './tools/index.ts'

Logger.LogLevels = Logger.WarningLogLevel

/** Draws the studio's state on the canvases whenever it changes, until the function returned is called. */
export function mountStage(canvas: HTMLCanvasElement, labelCanvas: HTMLCanvasElement): () => void {
  let framed: unknown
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
    const { frameRequest } = useView.getState()
    if (frameRequest && frameRequest !== framed) stage.orbit.frame(frameRequest.points)
    framed = frameRequest
  }

  const listening = new AbortController()
  const resizing = new ResizeObserver(refresh)
  const stopWatching = watchShown(refresh)
  resizing.observe(canvas)
  connectPointer(canvas, stage, listening.signal)
  return () => {
    stopWatching()
    resizing.disconnect()
    listening.abort()
    stage.dispose()
  }
}
