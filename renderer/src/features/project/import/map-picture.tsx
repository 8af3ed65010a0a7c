import type { Geometry } from '@drover/core/internal/bake/geometry'
import { previewGeometry, type ImportChoice, type MapPreview } from '@drover/core/internal/pipeline'
import { messageOf } from '@drover/core/internal/problems'
import { SIDE_YARDS, type Agent } from '@drover/core/internal/project'
import { distance, scale, type Vec3 } from '@drover/core/internal/space'
import { Maximize, PersonStanding, Ruler } from 'lucide-react'
import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react'
import { Empty } from '../../../widgets/callout.tsx'
import { NumberInput } from '../../../widgets/number-input.tsx'
import { PictureStage } from './picture-stage.ts'

interface Props {
  readonly preview: MapPreview
  readonly choice: ImportChoice
  readonly agent: Agent
  /** Without it, a measurement sets nothing. */
  readonly onMeasure: ((measuredYards: number, knownYards: number) => void) | undefined
}

const NO_ENDS: readonly Vec3[] = []

export default function MapPicture({ preview, choice, agent, onMeasure }: Props): ReactNode {
  const [stage, setStage] = useState<PictureStage>()
  const [failure, setFailure] = useState<string>()
  const geometry = useMemo(() => geometryOrWhyNot(preview, choice), [preview, choice])
  const [ends, addEnd] = useEnds(
    choice,
    typeof geometry === 'string' ? 1 : distance(geometry.bounds.min, geometry.bounds.max),
  )

  const mount = useCallback((element: HTMLDivElement) => {
    const [scene, labels] = element.querySelectorAll('canvas')
    try {
      const mounted = new PictureStage(scene!, labels!)
      setStage(mounted)
      return () => mounted.dispose()
    } catch (error) {
      setFailure(`${messageOf(error)}, so there is no picture. The map can still be imported.`)
      // Without a clean-up, React would call this again with null.
      return () => undefined
    }
  }, [])
  useEffect(() => {
    if (typeof geometry !== 'string') stage?.show({ geometry, agent, ends, onClick: addEnd })
  })

  const measuredYards = ends.length === 2 ? distance(ends[0]!, ends[1]!) : 0
  const excuse = typeof geometry === 'string' ? geometry : failure
  return (
    <>
      <div className="stage map-picture" ref={mount}>
        <canvas role="img" aria-label="The map beside a figure of the agent’s size" />
        <canvas className="labels" />
        {excuse && <Empty>{excuse}</Empty>}
        <span className="button-row">
          <button type="button" className="button" onClick={() => stage?.frame('map')}>
            <Maximize /> Map
          </button>
          <button type="button" className="button" onClick={() => stage?.frame('agent')}>
            <PersonStanding /> Agent
          </button>
        </span>
      </div>
      <div className="measure button-row">
        <Ruler className="dim" />
        {onMeasure && measuredYards > 0 ? (
          <>
            That length is really
            <NumberInput
              label="Known length"
              value={Number(measuredYards.toPrecision(4))}
              range={{ ...SIDE_YARDS, unit: 'yd' }}
              onChange={(knownYards) => onMeasure(measuredYards, knownYards)}
            />
          </>
        ) : (
          <small>
            {ends.length === 1
              ? 'Now click its other end.'
              : 'Click both ends of a length that you know. Drag orbits; the wheel zooms.'}
          </small>
        )}
      </div>
    </>
  )
}

function geometryOrWhyNot(preview: MapPreview, choice: ImportChoice): Geometry | string {
  try {
    return previewGeometry(preview, choice)
  } catch (error) {
    return messageOf(error)
  }
}

/** The points are kept as shares of the map's size, so they stay on it when it is scaled, and go when it is reshaped. */
function useEnds(
  { up, axes, mirror, heightmap }: ImportChoice,
  sizeYards: number,
): [readonly Vec3[], (point: Vec3) => void] {
  const proportions =
    heightmap &&
    [heightmap.depthYards, heightmap.heightYards].map((yards) =>
      (yards / heightmap.widthYards).toPrecision(3),
    )
  const shape = JSON.stringify([up, axes, mirror, proportions])
  const [clicked, setClicked] = useState({ shape, shares: NO_ENDS })
  const shares = clicked.shape === shape ? clicked.shares : NO_ENDS
  return [
    shares.map((share) => scale(share, sizeYards)),
    (point) =>
      setClicked({ shape, shares: [...(shares.length === 1 ? shares : []), scale(point, 1 / sizeYards)] }),
  ]
}
