import { describeAudit, describeHotspot, FAULTS, type FearAudit } from '@drover/core/internal/analysis/audit'
import { coordinates, counted } from '@drover/core/internal/problems'
import { SlidersHorizontal } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useDerived, useStudio } from '../../../state/hooks.ts'
import { Callout, Empty, ProblemCallout } from '../../../widgets/callout.tsx'
import { CommandButton } from '../../../widgets/command-button.tsx'
import { NotYet } from '../../../widgets/not-yet.tsx'
import { Select } from '../../../widgets/select.tsx'
import { addHotspotScenario, showHotspot } from './actions.ts'
import { AuditOptions } from './audit-options.tsx'
import { auditFear, showCloud } from './commands.ts'
import { RegionChoice } from './region-choice.tsx'
import { auditView, fearAudit } from './store.ts'
import './audit.css'

/** Of each kind, until the rest are asked for. */
const SHOWN_OF_KIND = 5
const PURPOSE =
  'Audit fear casts thousands of fears all over the navmesh, and ranks the places where they go wrong.'

export default function AuditPanel(): ReactNode {
  const { value: audit, isStale, canStart, problems } = useDerived(fearAudit)
  const [showsOptions, setShowsOptions] = useState(false)

  return (
    <>
      <div className="panel-bar audit-bar">
        <RunButton />
        <RegionChoice />
        <button
          className="button icon"
          aria-label="Audit settings"
          title="Audit settings"
          aria-pressed={showsOptions}
          onClick={() => setShowsOptions(!showsOptions)}
        >
          <SlidersHorizontal />
        </button>
        {audit && <HeatChoice audit={audit} />}
        <span className="spacer" />
        <CommandButton command={showCloud} text={showCloud.label} />
      </div>
      <div className="scroll">
        {showsOptions && <AuditOptions />}
        {problems[0] && <ProblemCallout problem={problems[0]} />}
        {isStale && (
          <Callout severity="warning">
            The map or the settings have changed since this audit. Run it again.
          </Callout>
        )}
        {audit ? (
          <Hotspots audit={audit} isStale={isStale} />
        ) : canStart ? (
          <Empty>{PURPOSE}</Empty>
        ) : (
          <NotYet>{PURPOSE}</NotYet>
        )}
      </div>
    </>
  )
}

function RunButton(): ReactNode {
  const job = useStudio(() => fearAudit.job)
  if (!job) return <CommandButton command={auditFear} text="Audit fear" primary />
  return (
    <>
      <button className="button" onClick={job.cancel}>
        Cancel
      </button>
      <progress aria-label="Audit progress" value={job.share} />
    </>
  )
}

function HeatChoice({ audit }: { audit: FearAudit }): ReactNode {
  const kind = useStudio(() => auditView.kind)
  return (
    <label>
      <span className="dim">Heat map</span>
      <Select
        label="Heat map"
        value={kind ?? 'none'}
        choices={['none', ...audit.kinds] as const}
        nameOf={(each) =>
          each === 'none'
            ? 'None'
            : `${FAULTS[each].title} (${audit.hotspots.filter((hotspot) => hotspot.kind === each).length})`
        }
        onChange={(chosen) => auditView.set({ kind: chosen === 'none' ? undefined : chosen })}
      />
    </label>
  )
}

function Hotspots({ audit, isStale }: { audit: FearAudit; isStale: boolean }): ReactNode {
  const chosen = useStudio(() => auditView.hotspot)
  const [showsAll, setShowsAll] = useState(false)
  const { hotspots } = audit
  const shown = [...hotspots.entries()].filter(
    ([index, { kind }]) => showsAll || hotspots[index - SHOWN_OF_KIND]?.kind !== kind,
  )
  return (
    <>
      <ul aria-label="Hotspots">
        {shown.map(([index, hotspot]) => (
          <li key={index} className="row hotspot" aria-current={hotspot === chosen}>
            <button title={FAULTS[hotspot.kind].remedy} onClick={() => showHotspot(hotspot)}>
              <span className="dim">#{index + 1}</span>
              <b>{FAULTS[hotspot.kind].title}</b>
              <span>
                {describeHotspot(hotspot)} <small>{coordinates(hotspot.position)}</small>
                {hotspot === chosen && <small className="remedy">{FAULTS[hotspot.kind].remedy}</small>}
              </span>
            </button>
            <button
              className="button"
              title="Add a scenario that replays it, and fails until it is mended"
              disabled={isStale}
              onClick={() => addHotspotScenario(hotspot)}
            >
              Make scenario
            </button>
          </li>
        ))}
      </ul>
      <p className="panel-note audit-summary">
        {shown.length < hotspots.length && (
          <button className="button" onClick={() => setShowsAll(true)}>
            Show all {hotspots.length}
          </button>
        )}
        <span>
          <b>{counted(hotspots.length, 'hotspot')}</b> in {describeAudit(audit)}
        </span>
      </p>
    </>
  )
}
