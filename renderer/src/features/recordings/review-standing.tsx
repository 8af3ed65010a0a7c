// What stands between a file and an up-to-date verdict, and what to do about it.
import type { TimeUnit } from '@drover/core/internal/analysis/review'
import { counted, type Problem } from '@drover/core/internal/problems'
import type { ReactNode } from 'react'
import { useDerived, useList, useStudio } from '../../state/hooks.ts'
import {
  isQueued,
  recordingFiles,
  reviewAll,
  reviewing,
  type FileRecording,
} from '../../state/playback/recording-file.ts'
import { Callout } from '../../widgets/callout.tsx'
import { NotYet } from '../../widgets/not-yet.tsx'
import { Segmented } from '../../widgets/segmented.tsx'

const UNITS = [
  { value: 's', name: 'Seconds' },
  { value: 'ms', name: 'Milliseconds' },
] as const

const lacksUnit = ({ review }: FileRecording): boolean => review.failure?.[0]?.code === 'time-unit'

export function ReviewStanding({ recording }: { recording: FileRecording }): ReactNode {
  const { value, isStale, canStart, problems } = useDerived(recording.review)
  const job = useStudio(() => recording.review.job)
  const isHalted = useStudio(() => reviewing.isHalted)
  const isWaiting = useStudio(() => isQueued(recording))
  const isAsking = useStudio(() => lacksUnit(recording))
  const again = (text: string): ReactNode => (
    <button className="button" onClick={reviewAll}>
      {text}
    </button>
  )

  if (isAsking) return <UnitQuestion problem={problems[0]!} />
  if (problems.length > 0) return <Refusals recording={recording} problems={problems} />
  if (job && !value) {
    return (
      <div className="panel-bar">
        Reviewing <progress aria-label="Review progress" value={job.share} />
        <button className="button" onClick={job.cancel}>
          Cancel
        </button>
      </div>
    )
  }
  if (isStale) {
    return (
      <Callout severity="warning" action={canStart && !isWaiting && again('Review again')}>
        The level or the tuning has changed since this review.
        {!canStart ? ' It waits for an up-to-date navmesh.' : isWaiting && ' It is being reviewed again.'}
      </Callout>
    )
  }
  if (value) return null
  if (!canStart) return <NotYet>A recording is judged against the navmesh.</NotYet>
  return (
    <Callout severity="note" action={!isWaiting && again('Review')}>
      {isWaiting
        ? 'It waits for its turn to be reviewed.'
        : isHalted
          ? 'The review was cancelled.'
          : 'It has not been reviewed on the level as it is now.'}
    </Callout>
  )
}

function UnitQuestion({ problem }: { problem: Problem }): ReactNode {
  const asking = useList(() => recordingFiles().filter(lacksUnit))
  function answer(unit: TimeUnit): void {
    for (const each of asking) each.setTimeUnit(unit)
    reviewAll()
  }
  return (
    <Callout
      severity="note"
      action={UNITS.map(({ value, name }) => (
        <button key={value} className="button primary" onClick={() => answer(value)}>
          {name}
        </button>
      ))}
    >
      {problem.message} <b>Which is it?</b>
      {asking.length > 1 && (
        <span className="dim"> The answer is for {counted(asking.length, 'recording')}.</span>
      )}
    </Callout>
  )
}

function Refusals({
  recording,
  problems,
}: {
  recording: FileRecording
  problems: readonly Problem[]
}): ReactNode {
  return (
    <div role="alert">
      {problems.map(({ line, message, remedy }, index) => (
        <Callout key={index} severity="error">
          <b>Not reviewed. </b>
          {line !== undefined && `Line ${line}: `}
          {message}
          <span className="remedy">{remedy}</span>
        </Callout>
      ))}
      <div className="panel-bar">
        <UnitChoice recording={recording} />
      </div>
    </div>
  )
}

/** Lets an answer be changed. */
export function UnitChoice({ recording }: { recording: FileRecording }): ReactNode {
  const unit = useStudio(() => recording.timeUnit)
  return (
    unit && (
      <Segmented
        label="Unit of its times"
        value={unit}
        choices={UNITS.map(({ value, name }) => ({
          value,
          name: value,
          help: `Its times are in ${name.toLowerCase()}`,
        }))}
        onChange={(chosen) => {
          recording.setTimeUnit(chosen)
          reviewAll()
        }}
      />
    )
  )
}
