import {
  describeAudit,
  describeHotspot,
  FAULT_KINDS,
  FAULTS,
  type FearAudit,
} from '@drover/core/internal/analysis/audit'
import { coordinates, counted } from '@drover/core/internal/problems'
import { SlidersHorizontal } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useStudio } from '../commands/watch-studio.ts'
import { Callout, Empty, ProblemCallout } from '../controls/callout.tsx'
import { CommandButton } from '../controls/command-button.tsx'
import { Select } from '../controls/select.tsx'
import { useJobs } from '../engine/jobs.ts'
import { NotYet } from '../panels/not-yet.tsx'
import { addHotspotScenario, showHotspot } from './actions.ts'
import { AuditOptions } from './audit-options.tsx'
import { auditFear, showCloud } from './commands.ts'
import { auditInputs, isAuditStale, useAudit } from './store.ts'
import './audit.css'

/** Of each kind, until the rest are asked for. */
const SHOWN_OF_KIND = 5
const PURPOSE =
  'Audit fear casts thousands of fears all over the navmesh, and ranks the places where they go wrong.'

export default function AuditPanel(): ReactNode {
  const { audit, failure } = useAudit()
  const [showsOptions, setShowsOptions] = useState(false)
  const canRun = useStudio(() => auditInputs() !== undefined)
  const isStale = useStudio(isAuditStale)
  return (
    <>
      <div className="panel-bar audit-bar">
        <RunButton />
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
        {failure && <ProblemCallout problem={failure} />}
        {isStale && (
          <Callout severity="warning">
            The map or the settings have changed since this audit. Run it again.
          </Callout>
        )}
        {audit ? (
          <Hotspots audit={audit} isStale={isStale} />
        ) : canRun ? (
          <Empty>{PURPOSE}</Empty>
        ) : (
          <NotYet>{PURPOSE}</NotYet>
        )}
      </div>
    </>
  )
}

function RunButton(): ReactNode {
  const job = useJobs(({ running }) => running.audit)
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
  const kind = useAudit((state) => state.kind)
  return (
    <label>
      <span className="dim">Heat map</span>
      <Select
        label="Heat map"
        value={kind ?? 'none'}
        choices={['none', ...FAULT_KINDS] as const}
        nameOf={(each) =>
          each === 'none'
            ? 'None'
            : `${FAULTS[each].title} (${audit.hotspots.filter((hotspot) => hotspot.kind === each).length})`
        }
        onChange={(chosen) => useAudit.setState({ kind: chosen === 'none' ? undefined : chosen })}
      />
    </label>
  )
}

function Hotspots({ audit, isStale }: { audit: FearAudit; isStale: boolean }): ReactNode {
  const chosen = useAudit((state) => state.hotspot)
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
