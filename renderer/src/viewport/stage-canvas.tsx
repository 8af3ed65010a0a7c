import { messageOf } from '@drover/core/internal/problems'
import { useCallback, useEffect, useState, type ReactNode } from 'react'
import { Empty } from '../widgets/callout.tsx'
import { mountStage, newViewpoint, type StageParts } from './mount-stage.ts'

/** Time for a graphics driver that has been reset to come back. */
const RESTART_AFTER_MS = 1500
/** A driver that keeps failing is then left alone until the user asks. */
const MOST_RESTARTS = 3
/** A picture that has lasted this long has mended the troubles before it. */
const MENDED_AFTER_MS = 30_000

interface State {
  /** In a row. */
  readonly losses: number
  readonly trouble?: string
}

/**
 * The picture of the level. If WebGL is lost it says so, and starts again from the same viewpoint. It does that on
 * new canvases, since a browser need not ever give a lost context back.
 */
export function StageCanvas({ parts }: { parts: StageParts }): ReactNode {
  const [viewpoint] = useState(newViewpoint)
  const [{ losses, trouble }, setState] = useState<State>({ losses: 0 })
  const willRestart = trouble !== undefined && losses > 0 && losses <= MOST_RESTARTS

  const mount = useCallback(
    (canvas: HTMLCanvasElement) => {
      const startMs = performance.now()
      function onLost(): void {
        const hasLasted = performance.now() - startMs > MENDED_AFTER_MS
        const trouble = 'The graphics driver keeps stopping'
        setState((state) => ({ trouble, losses: hasLasted ? 1 : state.losses + 1 }))
      }
      try {
        return mountStage(canvas, canvas.nextElementSibling as HTMLCanvasElement, parts, viewpoint, onLost)
      } catch (error) {
        setState((state) => ({ trouble: messageOf(error), losses: state.losses && state.losses + 1 }))
        // Without a clean-up, React would call this again with null.
        return () => undefined
      }
    },
    [parts, viewpoint],
  )
  useEffect(() => {
    if (!willRestart) return undefined
    const timer = setTimeout(() => setState({ losses }), RESTART_AFTER_MS)
    return () => clearTimeout(timer)
  }, [willRestart, losses])

  if (trouble === undefined) {
    return (
      <>
        <canvas ref={mount} tabIndex={0} aria-label="The map, its navmesh and the actors" />
        <canvas className="labels" />
      </>
    )
  }
  const retry = (
    <button className="button" onClick={() => setState({ losses: 0 })}>
      Try again
    </button>
  )
  return (
    <div role="status" className="stage-trouble">
      {willRestart ? (
        <Empty>The graphics driver was reset. The picture will be back in a moment; your work is safe.</Empty>
      ) : (
        <Empty action={retry}>
          {trouble}, so the level cannot be drawn. Update the graphics driver, or turn on 3D acceleration if
          this is a virtual machine or a remote desktop. You can still import, bake, tune, run and export.
        </Empty>
      )}
    </div>
  )
}
