import { create } from 'zustand'
import { showFailure } from '../dialogs/prompts.tsx'
import { problemsOf } from '../problems/problems-of.ts'

const NOTICE_MS = 8000

/** A line in the status bar, for something that needs no answer. */
export const useNotice = create<{ text: string }>(() => ({ text: '' }))

let timer: number | undefined

export function notify(text: string): void {
  clearTimeout(timer)
  useNotice.setState({ text })
  timer = setTimeout(() => useNotice.setState({ text: '' }), NOTICE_MS)
}

/** Runs something that the user asked for, and tells them why if it fails. */
export async function attempt<Value>(
  failureTitle: string,
  consequence: string,
  action: () => Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await action()
  } catch (error) {
    await showFailure(failureTitle, consequence, problemsOf(error))
    return undefined
  }
}
