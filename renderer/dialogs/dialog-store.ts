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
/** What had the focus before the dialog, or before the first of several that replaced each other. */
let opener: Element | null = null

function returnFocus(): void {
  if (isDialogOpen()) return
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true })
  opener = null
}

/** Shows a dialog in place of any other, and gives its answer: undefined if it was dismissed. */
export function ask<Answer>(
  render: (answer: (answer?: Answer) => void) => ReactNode,
): Promise<Answer | undefined> {
  opener ??= document.activeElement
  dismissOpenDialog?.()
  return new Promise((resolve) => {
    const answer = (given?: Answer): void => {
      dismissOpenDialog = undefined
      useDialog.setState({ content: null })
      // Once React has taken the dialog and its hold on the focus away, and before the answer is acted on.
      queueMicrotask(returnFocus)
      resolve(given)
    }
    dismissOpenDialog = answer
    useDialog.setState({ content: render(answer) })
  })
}
