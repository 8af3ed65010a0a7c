import { FAULTS, heatScaleOf } from '@drover/core/internal/analysis/audit'
import { figure } from '@drover/core/internal/problems'
import type { ReactNode } from 'react'
import { useDerived, useStore, useStudio } from '../../../state/hooks.ts'
import { view } from '../../../state/view.ts'
import { Card } from '../../../viewport/card.tsx'
import { HeatScale } from '../../../viewport/heat-scale.tsx'
import { SourceTag } from '../../../widgets/source-tag.tsx'
import { CLOUD_COLOURS } from './layers.ts'
import { auditView, CLOUD_TOOL, endingCloud, fearAudit, REGION_TOOL } from './store.ts'
import './audit.css'

/** The legends of the heat map and the cloud, over a corner of the viewport. */
export function AuditCards(): ReactNode {
  const isCloudOn = useStore(view, ({ tool }) => tool === CLOUD_TOOL)
  // The cards of the navmesh tools may take this side.
  const isAtSpot = useStore(view, ({ tool }) => tool === 'why' || tool === 'stages')
  const cardSide = useStudio(() => view.cardSide)
  return (
    <div
      className="navmesh-cards"
      data-row="second"
      data-side={isAtSpot && cardSide === 'left' ? 'right' : 'left'}
    >
      {isCloudOn && <CloudCard />}
      <RegionCard />
      <HeatCard />
    </div>
  )
}

function RegionCard(): ReactNode {
  const isMarking = useStore(view, ({ tool }) => tool === REGION_TOOL)
  return (
    isMarking && (
      <Card title="Region to audit" onClose={() => view.set({ tool: 'select' })}>
        <p>Drag from corner to corner, or click both. It takes in every floor.</p>
      </Card>
    )
  )
}

function HeatCard(): ReactNode {
  const { value: audit, isStale } = useDerived(fearAudit)
  const kind = useStudio(() => auditView.kind)
  const cloud = useStudio(() => endingCloud.value)
  if (!audit || !kind || cloud) return null
  return (
    <Card title={`Heat map: ${FAULTS[kind].title}`} onClose={() => auditView.set({ kind: undefined })}>
      <HeatScale steps={heatScaleOf(audit, kind).steps} />
      <small>
        {kind === 'frozen' ? 'A fear' : 'Of fears'}, more than on open ground.
        {isStale && <span className="severity-warning"> Out of date.</span>}
      </small>
    </Card>
  )
}

function CloudCard(): ReactNode {
  const { value: cloud, canStart, problems } = useDerived(endingCloud)
  const [cloudFailure] = problems
  const astray = cloud?.endings.filter(({ isAstray }) => isAstray).length ?? 0
  return (
    <Card title="Where do fears end?" onClose={() => view.set({ tool: 'select' })}>
      {cloudFailure && (
        <p className="severity-error">
          {cloudFailure.message} {cloudFailure.remedy}
        </p>
      )}
      {!cloud && !cloudFailure && <p>Click the ground, then drag a slider in the Fear panel.</p>}
      {cloud && (
        <>
          <ul className="patch-legend">
            <li>
              <SourceTag name="safely" colour={CLOUD_COLOURS.ending} />{' '}
              <small>{figure(cloud.endings.length - astray)}</small>
            </li>
            <li title="With no way back, through a barrier, or by way of magma or a keep-out zone">
              <SourceTag name="astray" colour={CLOUD_COLOURS.astray} /> <small>{figure(astray)}</small>
            </li>
          </ul>
          <small>
            Half end within {figure(cloud.medianYards, 1)} yd. Frozen {figure(cloud.meanFrozenMs / 1000, 1)} s
            a fear.
            {!canStart && <span className="severity-warning"> Out of date until the navmesh is baked.</span>}
          </small>
        </>
      )}
    </Card>
  )
}
