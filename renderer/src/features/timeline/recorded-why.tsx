import type { ReactNode } from 'react'
import { useList, useStudio } from '../../state/hooks.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { playback, shownClock } from '../../state/playback/playback.ts'
import { frameActors } from '../../viewport/frame-commands.ts'
import { Empty, ProblemCallout } from '../../widgets/callout.tsx'
import { CommandButton } from '../../widgets/command-button.tsx'

/** A teleport is over in one frame, too soon to be read. */
const LINGERS_MS = 1000

/** A game's recording holds what happened and not what was decided, so this has only its problems to tell. */
export function RecordedWhy({ actor }: { actor: string | undefined }): ReactNode {
  const clock = useStudio(() => shownClock(playback.timeMs))
  const isThere = useStudio(() => onShow.recording?.actors.some(({ id }) => id === actor))
  const problems = useList(() => {
    const nowMs = onShow.originMs + playback.timeMs
    return onShow.problems.filter(
      (each) =>
        each.actor === actor && each.atMs <= nowMs + 1 && nowMs <= (each.untilMs ?? each.atMs) + LINGERS_MS,
    )
  })
  if (!isThere)
    return <Empty>Select an actor, in the viewport or the Timeline, to read what befalls it.</Empty>
  return (
    <>
      <div className="panel-bar">
        <h2 className="ellipsis">{actor}</h2>
        <span className="dim spacer">at {clock}</span>
        <CommandButton command={frameActors} />
      </div>
      <div className="scroll" tabIndex={0}>
        {problems.map((problem, index) => (
          <ProblemCallout key={index} problem={problem} />
        ))}
        <p className="panel-note">
          {problems.length === 0 && 'No problem was found for it at this moment. '}
          This is a recording of a game. To have each decision explained, make a scenario of a problem.
        </p>
      </div>
    </>
  )
}
