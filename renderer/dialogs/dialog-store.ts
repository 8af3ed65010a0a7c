import type { ReactNode } from 'react'
import { create } from 'zustand'

export const useDialog = create<{ content: ReactNode }>(() => ({ content: null }))

export const isDialogOpen = (): boolean => useDialog.getState().content !== null

/** For a question that nobody asked for, and that must not dismiss another. */
export async function whenNoDialog(): Promise<void> {
  while (isDialogOpen()) {
    await new Promise((resolve) => {
      const stop = useDialog.subscribe(() => {
        stop()
        setTimeout(resolve)
      })
    })
  }
}

let dismissOpenDialog: (() => void) | undefined

/** Shows a dialog in place of any other, and gives its answer: undefined if it was dismissed. */
export function ask<Answer>(
  render: (answer: (answer?: Answer) => void) => ReactNode,
): Promise<Answer | undefined> {
  dismissOpenDialog?.()
  return new Promise((resolve) => {
    const answer = (given?: Answer): void => {
      dismissOpenDialog = undefined
      useDialog.setState({ content: null })
      resolve(given)
    }
    dismissOpenDialog = answer
    useDialog.setState({ content: render(answer) })
  })
}
