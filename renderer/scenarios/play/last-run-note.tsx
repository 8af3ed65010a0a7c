import type { ReactNode } from 'react'
import { Callout } from '../../controls/callout.tsx'
import { useView } from '../../view/view-store.ts'
import { PLAY_TOOL } from '../store.ts'

/** For a panel that reads the recorded run, while the viewport shows another. */
export function LastRunNote(): ReactNode {
  const isLive = useView(({ tool }) => tool === PLAY_TOOL)
  return (
    isLive && (
      <div className="last-run-note">
        <Callout severity="note">This shows the last full run, not what you are playing.</Callout>
      </div>
    )
  )
}
