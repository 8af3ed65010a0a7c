import type { ReactNode } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { Select } from '../controls/select.tsx'
import { projectOf, useDocuments } from '../documents/index.ts'
import { useValidation } from './store.ts'

/** The ids of the project's agents, and the place among them of the one that is viewed. */
export function useAgentChoice(): { ids: string[]; index: number } {
  const ids = useDocuments(useShallow((documents) => projectOf(documents)?.agents.map(({ id }) => id) ?? []))
  const agentId = useValidation((state) => state.agentId)
  return { ids, index: Math.max(0, ids.indexOf(agentId ?? '')) }
}

export function AgentChoice({ label }: { label: string }): ReactNode {
  const { ids, index } = useAgentChoice()
  return (
    <Select
      label={label}
      value={ids[index] ?? ''}
      choices={ids}
      onChange={(agentId) => useValidation.setState({ agentId })}
    />
  )
}
