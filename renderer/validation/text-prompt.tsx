import { useState, type ReactNode } from 'react'
import { ask } from '../dialogs/dialog-store.ts'
import { Dialog } from '../dialogs/dialog.tsx'
import './validation.css'

interface Prompt {
  readonly title: string
  readonly description: string
  readonly label: string
  readonly confirm: string
}

/** Asks for a line that is not blank. */
export const askForText = (prompt: Prompt): Promise<string | undefined> =>
  ask<string>((answer) => <TextDialog {...prompt} answer={answer} />)

function TextDialog({
  title,
  description,
  label,
  confirm,
  answer,
}: Prompt & { answer: (text?: string) => void }): ReactNode {
  const [text, setText] = useState('')
  return (
    <Dialog
      title={title}
      description={description}
      confirm={{ label: confirm, disabled: text.trim() === '', run: () => answer(text.trim()) }}
      onCancel={() => answer()}
    >
      <label className="text-prompt">
        {label}
        <input className="text-input" value={text} onChange={(event) => setText(event.target.value)} />
      </label>
    </Dialog>
  )
}
