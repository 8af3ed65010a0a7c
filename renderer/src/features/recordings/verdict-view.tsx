import type { RecordedProblem } from '@drover/core/internal/analysis/replay'
import { counted, figure } from '@drover/core/internal/problems'
import { CircleDashed } from 'lucide-react'
import type { ReactNode } from 'react'
import { useList, useStudio } from '../../state/hooks.ts'
import { jobs } from '../../state/jobs.ts'
import { endOf, shownTime } from '../../state/playback/playback.ts'
import { FileRecording } from '../../state/playback/recording-file.ts'
import type { OpenRecording, Verdict } from '../../state/playback/recordings.ts'
import { freshProject } from '../../state/results/navmesh.ts'
import { Callout, ProblemCallout, SeverityIcon } from '../../widgets/callout.tsx'
import { titleOfCode } from '../../widgets/code-title.ts'
import { RowsInView } from '../../widgets/rows-in-view.tsx'
import { goToMoment, goToRecordedProblem, makeScenario, MAKING_JOB } from './actions.ts'
import { UnitChoice } from './review-standing.tsx'
import { isSameProblem, recordingsView, shownProblemsOf } from './store.ts'

const ROW_PIXELS = 24

export function VerdictView({
  recording,
  filter,
}: {
  recording: OpenRecording
  filter: ReactNode
}): ReactNode {
  const verdict = useStudio(() => recording.verdict)
  const problems = useList(() => shownProblemsOf(recording))
  if (!verdict) return null
  const { actors, durationMs, notChecked, warnings = [] } = verdict
  const count = verdict.problems.length
  return (
    <>
      <div className="panel-bar">
        <b className="verdict">
          {count > 0
            ? counted(count, 'problem')
            : `No problem${notChecked.length > 0 ? ' in what could be checked' : ''}`}
        </b>
        <span className="dim spacer ellipsis">
          {counted(actors, 'actor')} over {figure(durationMs / 1000, 1)} s
        </span>
        {recording instanceof FileRecording && <UnitChoice recording={recording} />}
        {filter}
      </div>
      {notChecked.length > 0 && <NotChecked checks={notChecked} />}
      {warnings.map((warning, index) => (
        <ProblemCallout key={index} problem={warning} />
      ))}
      {recording instanceof FileRecording && <PartOnShow recording={recording} verdict={verdict} />}
      {count > 0 && problems.length === 0 && <p className="row dim">None of them is of this kind.</p>}
      <div role="list" aria-label="Problems of the recording">
        <RowsInView
          count={problems.length}
          rowPixels={ROW_PIXELS}
          renderRow={(index) => <ProblemRow key={index} recording={recording} problem={problems[index]!} />}
        />
      </div>
    </>
  )
}

function NotChecked({ checks }: { checks: Verdict['notChecked'] }): ReactNode {
  return (
    <details className="not-checked">
      <summary>
        Not checked, for lack of data: {checks.map(({ code }) => titleOfCode(code).toLowerCase()).join(', ')}
      </summary>
      <ul>
        {checks.map(({ code, reason }) => (
          <li key={code} className="row wraps">
            <CircleDashed className="dim" aria-hidden />
            <span>
              <b>{titleOfCode(code)}.</b> {reason}
            </span>
          </li>
        ))}
      </ul>
    </details>
  )
}

/** For a recording that is too long to be held whole. */
function PartOnShow({ recording, verdict }: { recording: FileRecording; verdict: Verdict }): ReactNode {
  const footage = useStudio(() => recording.footage)
  if (!footage) return null
  const { startMs = 0, durationMs } = verdict
  const [fromMs, untilMs] = [footage.originMs, footage.originMs + endOf(footage)]
  const [hasEarlier, hasLater] = [
    fromMs > startMs + footage.tickMs,
    untilMs < startMs + durationMs - footage.tickMs,
  ]
  if (!hasEarlier && !hasLater) return null
  const step = (text: string, isThere: boolean, atMs: number): ReactNode => (
    <button className="button" disabled={!isThere} onClick={() => void goToMoment(recording, atMs)}>
      {text}
    </button>
  )
  return (
    <Callout
      severity="note"
      action={
        <>
          {step('Earlier', hasEarlier, Math.max(startMs, fromMs - 0.9 * endOf(footage)))}
          {step('Later', hasLater, untilMs + footage.tickMs)}
        </>
      }
    >
      All of it was judged. From {figure(fromMs / 1000, 0)} to {figure(untilMs / 1000, 0)} s is loaded to
      play.
    </Callout>
  )
}

function ProblemRow({
  recording,
  problem,
}: {
  recording: OpenRecording
  problem: RecordedProblem
}): ReactNode {
  const { code, severity, atMs, message, remedy } = problem
  const isChosen = useStudio(() => isSameProblem(problem, recordingsView.problem))
  const canMake = useStudio(
    () => freshProject() !== undefined && !recording.isStale && !jobs.running[MAKING_JOB],
  )
  return (
    <div role="listitem" className="row recorded-problem" aria-current={isChosen}>
      <button title={`${message} ${remedy}`} onClick={() => void goToRecordedProblem(recording, problem)}>
        <SeverityIcon severity={severity} />
        <span className="time">{shownTime(atMs)}</span>
        <b>{titleOfCode(code)}</b>
        <span className="ellipsis">{message}</span>
      </button>
      {recording.contents && (
        <button
          className="button"
          title="Add a scenario of the seconds round this problem, to tune against"
          disabled={!canMake}
          onClick={() => void makeScenario(recording, problem)}
        >
          Make a scenario
        </button>
      )}
    </div>
  )
}
