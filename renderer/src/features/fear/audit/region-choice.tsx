import type { ReactNode } from 'react'
import { documents, projectOf } from '../../../state/documents/index.ts'
import { useStore, useStudio } from '../../../state/hooks.ts'
import { isUsing, view } from '../../../state/view.ts'
import { Select } from '../../../widgets/select.tsx'
import { auditView, choose, REGION_TOOL } from './store.ts'

/** A zone is chosen by its place in the project's list, so the others count from below zero. */
const [WHOLE, MARKED, MARK] = [-1, -2, -3]
const NAMES: Record<number, string> = {
  [WHOLE]: 'The whole level',
  [MARKED]: 'The marked region',
  [MARK]: 'Mark a region…',
}

export function RegionChoice(): ReactNode {
  const zones = useStore(documents, (documents) => projectOf(documents)?.zones) ?? []
  const { region, zone } = useStudio(() => auditView.choices)
  const isMarking = useStudio(() => isUsing(REGION_TOOL))
  const chosenZone = zones.findIndex(({ id }) => id === zone)

  function take(choice: number): void {
    if (choice === MARK || isMarking) view.set({ tool: choice === MARK ? REGION_TOOL : 'select' })
    if (choice !== MARK && choice !== MARKED) choose({ region: undefined, zone: zones[choice]?.id })
  }

  return (
    <Select
      label="Where to audit"
      value={isMarking ? MARK : chosenZone >= 0 ? chosenZone : region ? MARKED : WHOLE}
      choices={[WHOLE, ...zones.keys(), ...(region ? [MARKED] : []), MARK]}
      nameOf={(choice) => NAMES[choice] ?? `Zone: ${zones[choice]!.id}`}
      onChange={take}
    />
  )
}
