import type { ReactNode } from 'react'
import { useList, useStudio } from '../../state/hooks.ts'
import { hasProject } from '../../state/session.ts'
import { openLiveLink } from './commands.tsx'
import { linkStatus } from './store.ts'
import './live.css'

/** How the link stands, for the status bar. */
export function LinkButton(): ReactNode {
  const { tone, brief, detail } = useList(linkStatus)
  return (
    useStudio(hasProject) && (
      <button className="link-status" data-tone={tone} title={detail} onClick={() => void openLiveLink.run()}>
        Live link: {brief}
      </button>
    )
  )
}
