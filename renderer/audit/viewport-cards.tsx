import { FAULTS, heatScaleOf } from '@drover/core/internal/analysis/audit'
import { figure } from '@drover/core/internal/problems'
import { useEffect, type ReactNode } from 'react'
import { useStudio, watchStudio } from '../commands/watch-studio.ts'
import { SourceTag } from '../controls/source-tag.tsx'
import { freshProject } from '../engine/results.ts'
import { useValidation } from '../validation/store.ts'
import { useView } from '../view/view-store.ts'
import { Card } from '../viewport/card.tsx'
import { followWithCloud } from './actions.ts'
import { CLOUD_COLOURS } from './layers.ts'
import { CLOUD_TOOL, isAuditStale, useAudit } from './store.ts'
import './audit.css'

/** The legends of the heat map and the cloud, over a corner of the viewport. */
export function AuditCards(): ReactNode {
  // Looks once a change has run its course: in the middle of one, the stores may not yet agree.
  useEffect(() => watchStudio(() => queueMicrotask(followWithCloud)), [])
  const isCloudOn = useView(({ tool }) => tool === CLOUD_TOOL)
  // The cards of the navmesh tools may take this side.
  const isAtSpot = useView(({ tool }) => tool === 'why' || tool === 'stages')
  const cardSide = useValidation((state) => state.cardSide)
  return (
    <div
      className="navmesh-cards"
      data-row="second"
      data-side={isAtSpot && cardSide === 'left' ? 'right' : 'left'}
    >
      {isCloudOn && <CloudCard />}
      <HeatCard />
    </div>
  )
}

function HeatCard(): ReactNode {
  const { audit, kind, cloud } = useAudit()
  const isStale = useStudio(isAuditStale)
  if (!audit || !kind || cloud) return null
  return (
    <Card title={`Heat map: ${FAULTS[kind].title}`} onClose={() => useAudit.setState({ kind: undefined })}>
      <ul className="heat-scale">
        {heatScaleOf(audit, kind).steps.map(({ colour, label }) => (
          <li key={colour} style={{ borderColor: colour }}>
            {label}
          </li>
        ))}
      </ul>
      <small>
        {kind === 'frozen' ? 'A fear' : 'Of fears'}, more than on open ground.
        {isStale && <span className="severity-warning"> Out of date.</span>}
      </small>
    </Card>
  )
}

function CloudCard(): ReactNode {
  const { cloud, cloudFailure } = useAudit()
  const isStale = useStudio(() => freshProject() === undefined)
  const astray = cloud?.endings.filter(({ isAstray }) => isAstray).length ?? 0
  return (
    <Card title="Where do fears end?" onClose={() => useView.setState({ tool: 'select' })}>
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
            <li title="With no way back, through a barrier, or by way of a keep-out zone">
              <SourceTag name="astray" colour={CLOUD_COLOURS.astray} /> <small>{figure(astray)}</small>
            </li>
          </ul>
          <small>
            Half end within {figure(cloud.medianYards, 1)} yd. Frozen {figure(cloud.meanFrozenMs / 1000, 1)} s
            a fear.
            {isStale && <span className="severity-warning"> Out of date until the navmesh is baked.</span>}
          </small>
        </>
      )}
    </Card>
  )
}
