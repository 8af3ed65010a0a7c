import { figure } from '@drover/core/internal/problems'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStudio } from '../../state/hooks.ts'

import { FileRecording } from '../../state/playback/recording-file.ts'
import { closeRecording, recordings, type OpenRecording } from '../../state/playback/recordings.ts'
import { Empty } from '../../widgets/callout.tsx'
import { titleOfCode } from '../../widgets/code-title.ts'
import { CommandButton } from '../../widgets/command-button.tsx'
import { IconButton } from '../../widgets/icon-button.tsx'
import { Select } from '../../widgets/select.tsx'
import { watchRecording } from './actions.ts'
import { openRecordings, toggleProblemHeat } from './commands.ts'
import { ReviewStanding } from './review-standing.tsx'
import { chosenCode, countsByCode, listedRecording, recordingsView } from './store.ts'
import { VerdictView } from './verdict-view.tsx'
import './recordings.css'

const ALL = ''

export default function RecordingsPanel(): ReactNode {
  const all = useStudio(() => recordings.all)
  const listed = useStudio(listedRecording)
  if (!listed) {
    return (
      <Empty action={<CommandButton command={openRecordings} text={openRecordings.label} primary />}>
        Have your own game judged. Open or drop its recordings: traces, or CSV files with the columns atMs,
        actor, x, y and z.
      </Empty>
    )
  }
  return (
    <div className="recordings">
      <div className="recordings-side">
        <div className="panel-bar">
          <CommandButton command={openRecordings} text="Open…" />
          <CommandButton command={toggleProblemHeat} text="Heat map" />
          <span className="spacer" />
          {all.length > 1 && (
            <IconButton label="Close all recordings" icon={X} onClick={() => all.forEach(closeRecording)} />
          )}
        </div>
        <ul className="scroll" aria-label="Open recordings">
          {all.map((recording, index) => (
            <Entry key={index} recording={recording} isListed={recording === listed} />
          ))}
        </ul>
      </div>
      <section className="recordings-main" aria-label={`Review of ${listed.name}`}>
        <div className="scroll" key={listed.name}>
          {listed instanceof FileRecording && <ReviewStanding recording={listed} />}
          <VerdictView recording={listed} filter={<CodeChoice />} />
        </div>
      </section>
    </div>
  )
}

function Entry({ recording, isListed }: { recording: OpenRecording; isListed: boolean }): ReactNode {
  const name = useStudio(() => recording.name)
  return (
    <li className="row" aria-current={isListed}>
      <button className="spacer" title={`Watch ${name}`} onClick={() => watchRecording(recording)}>
        <span className="spacer ellipsis">{name}</span>
        <Tally recording={recording} />
      </button>
      <IconButton label={`Close ${name}`} icon={X} onClick={() => closeRecording(recording)} />
    </li>
  )
}

function Tally({ recording }: { recording: OpenRecording }): ReactNode {
  const review = recording instanceof FileRecording ? recording.review : undefined
  const count = useStudio(() => recording.verdict?.problems.length)
  const isStale = useStudio(() => recording.isStale)
  const job = useStudio(() => review?.job)
  const failure = useStudio(() => review?.failure?.[0])
  if (job) return <progress aria-label="Being reviewed" value={job.share} />
  if (failure?.code === 'time-unit') return <small className="severity-note">which unit?</small>
  if (failure) return <small className="severity-error">refused</small>
  if (count === undefined) return <small>not reviewed</small>
  if (isStale) return <small>out of date</small>
  return <small className={count > 0 ? 'severity-warning' : undefined}>{figure(count)} found</small>
}

function CodeChoice(): ReactNode {
  const counts = useStudio(countsByCode)
  const code = useStudio(chosenCode)
  if (counts.size < 2) return null
  return (
    <Select
      label="Kind of problem"
      value={code ?? ALL}
      choices={[ALL, ...[...counts.keys()].sort()]}
      nameOf={(each) => (each === ALL ? 'All kinds' : titleOfCode(each))}
      onChange={(chosen) => recordingsView.set({ code: chosen === ALL ? undefined : chosen })}
    />
  )
}
