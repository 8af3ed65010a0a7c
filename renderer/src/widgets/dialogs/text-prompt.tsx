import type { Problem } from '@drover/core/internal/problems'
import { useState, type ReactNode } from 'react'
import { ask } from '../../state/dialog.ts'
import { refusalOf } from '../../state/problems-of.ts'
import { Refusal } from '../callout.tsx'
import { Dialog } from './dialog.tsx'

interface Prompt {
  readonly title: string
  readonly description: string
  readonly label: string
  readonly confirm: string
  readonly initial?: string
  /** Answers that are refused. */
  readonly taken?: readonly string[]
  /** Acts on the answer. If it throws, the dialog stays and says why. */
  readonly take?: (text: string) => void
}

/** Asks for a line that is not blank. */
export const askForText = (prompt: Prompt): Promise<string | undefined> =>
  ask<string>((answer) => <TextDialog {...prompt} answer={answer} />)

function TextDialog({
  title,
  description,
  label,
  confirm,
  initial = '',
  taken = [],
  take,
  answer,
}: Prompt & { answer: (text?: string) => void }): ReactNode {
  const [text, setText] = useState(initial)
  const isTaken = text.trim() !== initial && taken.includes(text.trim())
  const [refusal, setRefusal] = useState<Problem>()
  function run(): void {
    const refused = refusalOf(() => take?.(text.trim()))
    if (refused) setRefusal(refused)
    else answer(text.trim())
  }
  return (
    <Dialog
      title={title}
      description={description}
      confirm={{ label: confirm, disabled: text.trim() === '' || isTaken, run }}
      onCancel={() => answer()}
    >
      <label className="text-prompt">
        {label}
        <input
          className="text-input"
          value={text}
          onChange={(event) => {
            setText(event.target.value)
            setRefusal(undefined)
          }}
        />
      </label>
      {isTaken && (
        <small className="severity-error" role="alert">
          That name is in use already.
        </small>
      )}
      <Refusal problem={refusal} />
    </Dialog>
  )
}
