import { parseCoordinates } from '@drover/core/internal/editing'
import type { Problem } from '@drover/core/internal/problems'
import { toLocal } from '@drover/core/internal/space'
import { useState, type ReactNode } from 'react'
import { ask } from '../../state/dialog.ts'
import { editor } from '../../state/level/editor.ts'
import { currentLevel } from '../../state/level/level.ts'
import { refusalOf } from '../../state/problems-of.ts'
import { bringIntoView } from '../../state/view.ts'
import { ProblemCallout } from '../../widgets/callout.tsx'
import { Dialog } from '../../widgets/dialogs/dialog.tsx'

/** It throws for text that is no position. */
export function goTo(text: string): void {
  const pin = parseCoordinates(text)
  editor.set({ pin })
  bringIntoView([toLocal(currentLevel()!.frame, pin)])
}

export const askWhereToGo = (): Promise<unknown> => ask((close) => <GoToDialog close={close} />)

function GoToDialog({ close }: { close: () => void }): ReactNode {
  const [text, setText] = useState('')
  const [refusal, setRefusal] = useState<Problem>()
  function go(): void {
    const problem = refusalOf(() => goTo(text))
    setRefusal(problem)
    if (!problem) close()
  }
  return (
    <Dialog
      title="Go to coordinates"
      description="In the game’s world coordinates. Pasting them over the viewport does the same."
      confirm={{ label: 'Go', disabled: text.trim() === '', run: go }}
      onCancel={close}
    >
      <input
        className="text-input"
        aria-label="Coordinates"
        placeholder="10, 0, -2.5  or  .go xyz 10 0 -2.5"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {refusal && <ProblemCallout problem={refusal} />}
    </Dialog>
  )
}
