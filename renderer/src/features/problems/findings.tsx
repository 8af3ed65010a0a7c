import { groupFindings, type Finding, type FindingGroup } from '@drover/core/internal/bake/validation'
import { coordinates, counted } from '@drover/core/internal/problems'
import { useState, type ReactNode } from 'react'
import { applyFix } from '../../actions/level-edits.ts'
import { documents, projectOf } from '../../state/documents/index.ts'
import { useDerived, useStore, useStudio } from '../../state/hooks.ts'
import { validation } from '../../state/results/findings.ts'
import { results } from '../../state/results/results.ts'
import { ProblemCallout, SeverityIcon } from '../../widgets/callout.tsx'
import { CommandButton } from '../../widgets/command-button.tsx'
import { validate } from './commands.ts'
import { goToFinding, markedFinding } from './go-to-finding.ts'
import { restore, waive } from './waivers.ts'
import './findings.css'

const FIRST_ROWS = 5
const MORE_ROWS = 50

/** What validation found. Once the project has changed it is greyed out, and cannot be acted on. */
export function Findings(): ReactNode {
  const { value: report, isStale, isRunning, problems } = useDerived(validation)
  const isCurrent = report !== undefined && !isStale
  const hasLevel = useStore(results, ({ geometry }) => geometry !== undefined)
  const [showsWaived, setShowsWaived] = useState(false)
  const all = report?.findings ?? []
  const open = all.filter(({ waived }) => waived === undefined)
  const waivedCount = all.length - open.length

  return (
    <section aria-label="Findings">
      <div className="panel-bar findings-bar">
        <h2>Navmesh</h2>
        <span className={`spacer ellipsis ${report && !isCurrent ? 'severity-warning' : 'dim'}`}>
          {isRunning
            ? 'Validating…'
            : isCurrent
              ? summaryOf(open)
              : report
                ? 'Out of date: the project has changed since it was validated.'
                : hasLevel
                  ? 'Not validated yet. Validate it to find islands, gaps and broken routes.'
                  : 'Nothing to validate yet. Import a map, or draw a floor.'}
        </span>
        {waivedCount > 0 && (
          <label>
            <input
              type="checkbox"
              checked={showsWaived}
              onChange={(event) => setShowsWaived(event.target.checked)}
            />
            Show {waivedCount} waived
          </label>
        )}
        {!isCurrent && <CommandButton command={validate} text="Validate now" />}
      </div>
      {problems[0] && <ProblemCallout problem={problems[0]} />}
      <fieldset className="findings" disabled={!isCurrent}>
        {groupFindings(showsWaived ? all : open).map(({ key, ...group }) => (
          <Group key={key} {...group} />
        ))}
      </fieldset>
    </section>
  )
}

function summaryOf(findings: readonly Finding[]): string {
  const counts = ['error', 'warning', 'note'].flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity)
    return length > 0 ? counted(length, severity) : []
  })
  return counts.join(', ') || 'Validated: nothing found. Next, audit fear or export.'
}

function Group({ code, title, findings }: Omit<FindingGroup, 'key'>): ReactNode {
  const [rows, setRows] = useState(FIRST_ROWS)
  const hidden = findings.length - rows
  return (
    <details className="section" open>
      <summary>
        <SeverityIcon severity={findings[0]!.severity} />
        {title}{' '}
        <small>
          {findings.length} · {code}
        </small>
      </summary>
      <ul>
        {findings.slice(0, rows).map((finding, index) => (
          <Row key={index} finding={finding} />
        ))}
        {hidden > 0 && (
          <li>
            <button className="row dim" onClick={() => setRows(rows + MORE_ROWS)}>
              Show {hidden > MORE_ROWS ? `${MORE_ROWS} of the ${hidden}` : hidden} more
            </button>
          </li>
        )}
      </ul>
    </details>
  )
}

function Row({ finding }: { finding: Finding }): ReactNode {
  const { severity, message, remedy, agent, position, fix, waived, code } = finding
  const namesAgent = useStudio(() => (projectOf(documents)?.agents.length ?? 0) > 1)
  const isMarked = useStudio(() => markedFinding.value === finding)
  return (
    <li>
      <button className="row wraps" aria-current={isMarked} onClick={() => goToFinding(finding)}>
        <SeverityIcon severity={severity} />
        <span className="spacer">
          {message} <span className="dim">{waived === undefined ? remedy : `Waived: ${waived}`}</span>
        </span>
        <small>{[namesAgent && agent, position && coordinates(position)].filter(Boolean).join(' · ')}</small>
      </button>
      {waived !== undefined && (
        <button className="button" onClick={() => restore(finding)}>
          Restore
        </button>
      )}
      {waived === undefined && fix && (
        <button className="button" title={fix.title} onClick={() => applyFix(fix)}>
          {remedy.startsWith(fix.title) ? 'Apply' : fix.title}
        </button>
      )}
      {waived === undefined && code !== 'unused-waiver' && (
        <button className="button" onClick={() => void waive(finding)}>
          Waive…
        </button>
      )}
    </li>
  )
}
