import type { ReactNode } from 'react'
import { useStore } from '../state/hooks.ts'
import { PLAY_TOOL } from '../state/scenario-editor.ts'
import { view } from '../state/view.ts'
import { Callout } from './callout.tsx'

/** For a panel that reads the recorded run, while the viewport shows another. */
export function LastRunNote(): ReactNode {
  const isLive = useStore(view, ({ tool }) => tool === PLAY_TOOL)
  return (
    isLive && (
      <div className="last-run-note">
        <Callout severity="note">This shows the last full run, not what you are playing.</Callout>
      </div>
    )
  )
}
