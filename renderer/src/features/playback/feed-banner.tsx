import type { ReactNode } from 'react'
import { useStudio } from '../../state/hooks.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { CommandButton } from '../../widgets/command-button.tsx'
import { leaveFeed } from '../../widgets/leave-feed.ts'
import './feed-banner.css'

/** Says what the viewport shows, whenever that is not the current scenario. */
export function FeedBanner(): ReactNode {
  const kind = useStudio(() => onShow.feed?.kind)
  const name = useStudio(() => onShow.feed?.name)
  const note = useStudio(() => onShow.feed?.note)
  if (kind === undefined) return null
  return (
    <section className="feed-banner" aria-label="On show">
      <b>{kind}</b>
      <span className="ellipsis" title={name}>
        {name}
      </span>
      <span className="spacer dim ellipsis" title={note}>
        {note}
      </span>
      <CommandButton command={leaveFeed} text={leaveFeed.label} />
    </section>
  )
}
