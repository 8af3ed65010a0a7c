import type { ReactNode } from 'react'
import { documents, projectOf } from '../state/documents/index.ts'
import { useList, useStudio } from '../state/hooks.ts'
import { view } from '../state/view.ts'
import { Select } from './select.tsx'

/** The ids of the project's agents, and the place among them of the one that is viewed. */
export function useAgentChoice(): { ids: string[]; index: number } {
  const ids = useList(() => projectOf(documents)?.agents.map(({ id }) => id) ?? [])
  const agentId = useStudio(() => view.agentId)
  return { ids, index: Math.max(0, ids.indexOf(agentId ?? '')) }
}

export function AgentChoice({ label }: { label: string }): ReactNode {
  const { ids, index } = useAgentChoice()
  return (
    <Select
      label={label}
      value={ids[index] ?? ''}
      choices={ids}
      onChange={(agentId) => view.set({ agentId })}
    />
  )
}
