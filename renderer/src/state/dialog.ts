import { signal } from '@preact/signals-core'
import type { ReactNode } from 'react'
import { watch } from './store.ts'

export const openDialog = signal<ReactNode>(null)

export const isDialogOpen = (): boolean => openDialog.value !== null

/** For a question that nobody asked for, and that must not dismiss another. */
export async function whenNoDialog(): Promise<void> {
  while (isDialogOpen()) {
    await new Promise((resolve) => {
      const stop = watch(isDialogOpen, () => {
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
      openDialog.value = null
      // Once React has taken the dialog and its hold on the focus away, and before the answer is acted on.
      queueMicrotask(returnFocus)
      resolve(given)
    }
    dismissOpenDialog = answer
    openDialog.value = render(answer)
  })
}
