import {
  seconds,
  type ExplainedFear,
  type ExplainedRequest,
  type Explanation,
} from '@drover/core/internal/analysis/explanation'
import { coordinates, counted } from '@drover/core/internal/problems'
import { TUNING_FILE } from '@drover/core/internal/project'
import { useEffect, useMemo, useRef, type ReactNode } from 'react'
import { documents } from '../../state/documents/index.ts'
import { useStore, useStudio } from '../../state/hooks.ts'
import { notify } from '../../state/notices.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { frameAt, playback, shownTime } from '../../state/playback/playback.ts'
import { results } from '../../state/results/results.ts'
import { FEAR_COLOUR, sourceColour } from '../../state/source-colours.ts'
import { selectedActor, showPanel, view } from '../../state/view.ts'
import { frameActors } from '../../viewport/frame-commands.ts'
import { Callout, Empty } from '../../widgets/callout.tsx'
import { CommandButton } from '../../widgets/command-button.tsx'
import { LastRunNote } from '../../widgets/last-run-note.tsx'
import { NotYet } from '../../widgets/not-yet.tsx'
import { SourceTag } from '../../widgets/source-tag.tsx'
import { nextChange, previousChange } from './commands.ts'
import { explanationOf } from './explained.ts'
import { RecordedWhy } from './recorded-why.tsx'
import { useSize } from './use-size.ts'
import './why.css'

/** A victim that is walled in retries ten times a second. */
const MOST_REFUSED_LISTED = 30

export default function Why(): ReactNode {
  const element = useRef<HTMLDivElement>(null)
  const isSeen = useSize(element).widthPixels > 0
  useEffect(() => (isSeen ? stayInFront() : undefined), [isSeen])
  return (
    <div className="why" ref={element}>
      {isSeen && <AtPlayhead />}
    </div>
  )
}

/** Choosing an actor brings up the Inspector, but whoever is reading explanations wants the next one. */
function stayInFront(): () => void {
  return view.watch((view, before) => {
    const isChosen = view.selection !== before.selection && selectedActor(view) !== undefined
    if (isChosen && view.panelRequest?.id === 'inspector') showPanel('why')
  })
}

function AtPlayhead(): ReactNode {
  const played = useStudio(() => onShow.played)
  const geometry = useStudio(() => results.geometry)
  const actor = useStore(view, selectedActor)
  const hasFootage = useStudio(() => onShow.feed?.footage !== undefined)
  const recording = played?.run.recording
  const tickMs = useStore(playback, ({ timeMs }) =>
    recording ? frameAt(recording, timeMs) * recording.tickMs : 0,
  )
  const explanation = useMemo(
    () => explanationOf({ played, geometry }, actor, tickMs),
    [played, geometry, actor, tickMs],
  )

  if (!played && hasFootage) return <RecordedWhy actor={actor} />
  if (!played) return <NotYet>This puts into words why an actor moves.</NotYet>
  if (!explanation)
    return (
      <Empty action={<TimelineButton />}>
        Select an actor, in the viewport, the Outliner or the Timeline, to read why it moves.
      </Empty>
    )
  const { atMs, summary, fear, requests } = explanation
  return (
    <>
      <div className="panel-bar">
        <h2 className="ellipsis">{actor}</h2>
        <span className="dim spacer">at {shownTime(atMs)}</span>
        <CommandButton command={previousChange} />
        <CommandButton command={nextChange} />
        <CommandButton command={frameActors} />
        <TimelineButton />
      </div>
      <LastRunNote />
      <div className="scroll" tabIndex={0}>
        <p className="why-summary">{summary}</p>
        <Troubles explanation={explanation} />
        {fear && <Fear fear={fear} />}
        <ul aria-label="Requests">
          {requests.map((request) => (
            <Request key={`${request.source} ${request.standing}`} request={request} />
          ))}
        </ul>
      </div>
    </>
  )
}

function TimelineButton(): ReactNode {
  return (
    <button type="button" className="button" onClick={() => showPanel('timeline')}>
      Show Timeline
    </button>
  )
}

function headlineOf(code: string, [loser = '']: readonly string[]): string | undefined {
  const headlines: Partial<Record<string, string>> = {
    jitter: 'It jitters here.',
    stuck: 'It is stuck here.',
    starved: `${loser} is starved here.`,
  }
  return headlines[code]
}

/** The problems that the actor is in the middle of. */
function Troubles({ explanation: { actor, atMs } }: { explanation: Explanation }): ReactNode {
  const problems = (onShow.played?.run.problems ?? []).filter(
    (problem) => problem.actor === actor && problem.atMs <= atMs && atMs <= problem.untilMs,
  )
  return problems.map(({ code, sources, message, remedy, fix }) => (
    <Callout key={sources.join() + remedy} severity="warning">
      <b>{headlineOf(code, sources) ?? message}</b> {remedy}
      {fix && (
        <button
          type="button"
          className="button primary"
          onClick={() => {
            const refusal = documents.edit(TUNING_FILE, fix.path, fix.value)
            notify(refusal?.message ?? `Changed ${fix.path.join('.')} in ${TUNING_FILE}.`)
          }}
        >
          {fix.label}
        </button>
      )}
    </Callout>
  ))
}

function Request({ request }: { request: ExplainedRequest }): ReactNode {
  const { source, priority, standing, behaviour = 'the scenario', askedAtMs, intent, verdict } = request
  const colour = sourceColour(source)
  return (
    <li className="why-card" style={{ '--colour': colour }}>
      <div className="why-heading">
        <SourceTag name={source} colour={colour} />
        <span className="dim spacer">{priority}</span>
        <span className={standing === 'won' ? 'badge good' : 'badge dim'}>{standing}</span>
      </div>
      <p>{verdict}</p>
      <p className="dim">
        Asked by {behaviour} at {seconds(askedAtMs)}. {intent}
      </p>
    </li>
  )
}

function Fear({ fear }: { fear: ExplainedFear }): ReactNode {
  const { band, decidedAtMs, bandReason, draw, result, refused } = fear
  const unlisted = Math.max(0, refused.length - MOST_REFUSED_LISTED)
  return (
    <section className="why-card" aria-label="Flee decision" style={{ '--colour': FEAR_COLOUR }}>
      <div className="why-heading">
        <SourceTag name="Flee decision" colour={FEAR_COLOUR} />
        <span className="dim">at {seconds(decidedAtMs)}</span>
      </div>
      <dl>
        <dt>Band</dt>
        <dd>
          <b>{band}</b>: {bandReason}
        </dd>
        <dt>Draw</dt>
        <dd>{draw}</dd>
        <dt>Result</dt>
        <dd>{result}</dd>
      </dl>
      {refused.length > 0 && (
        <h3>
          {counted(refused.length, 'refused goal')}
          {unlisted > 0 && `, of which the last ${MOST_REFUSED_LISTED}`}
        </h3>
      )}
      <ol aria-label="Refused goals" start={unlisted + 1}>
        {refused.slice(unlisted).map(({ atMs, outcome, position, reason }) => (
          <li key={atMs}>
            <span className="severity-error">{outcome}</span>{' '}
            <span className="dim">
              {coordinates(position)} at {seconds(atMs)}.
            </span>{' '}
            {reason}
          </li>
        ))}
      </ol>
    </section>
  )
}
