import { moveEntry, type ListName } from '@drover/core/internal/scenario'
import { ArrowDown, ArrowUp, Trash2, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { commitScenario, removeEntry } from './edits.ts'
import { useScenarioEditor } from './store.ts'

export function IconButton(props: {
  label: string
  icon: LucideIcon
  disabled?: boolean
  onClick: () => void
}): ReactNode {
  const { label, icon: Icon, ...rest } = props
  return (
    <button className="button icon" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  )
}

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
    useScenarioEditor.setState(({ open }) => ({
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
        onClick={() => removeEntry(list, index)}
      />
    </>
  )
}
