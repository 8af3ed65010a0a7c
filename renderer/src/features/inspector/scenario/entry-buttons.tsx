import { moveEntry, type ListName } from '@drover/core/internal/simulation/scenario'
import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { commitScenario, removeEntry } from '../../../actions/scenario-edits.ts'
import { scenarioEditor } from '../../../state/scenario-editor.ts'
import { IconButton } from '../../../widgets/icon-button.tsx'

/** Reorders and deletes the entry at `place` of `shown`, the indices that its list shows. */
export function EntryButtons({
  list,
  shown,
  place,
}: {
  list: ListName
  shown: readonly number[]
  place: number
}): ReactNode {
  const [above, index, below] = [shown[place - 1], shown[place]!, shown[place + 1]]
  function moveTo(to: number): void {
    if (!commitScenario((text, scenario) => moveEntry(text, scenario, list, index, to))) return
    scenarioEditor.set(({ open }) => ({
      open: open?.list === list && open.index === index ? { ...open, index: to } : undefined,
    }))
  }
  const isLastActor = list === 'actors' && shown.length === 1
  return (
    <>
      <IconButton
        label="Move up"
        icon={ArrowUp}
        disabled={above === undefined}
        onClick={() => moveTo(above!)}
      />
      <IconButton
        label="Move down"
        icon={ArrowDown}
        disabled={below === undefined}
        onClick={() => moveTo(below!)}
      />
      <IconButton
        label="Delete"
        icon={Trash2}
        disabled={isLastActor}
        onClick={() => void removeEntry(list, index)}
      />
    </>
  )
}
