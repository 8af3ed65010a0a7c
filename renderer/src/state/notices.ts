import { signal } from '@preact/signals-core'

const NOTICE_MS = 8000

/** A line in the status bar, for something that needs no answer. */
export const notice = signal('')

let timer: number | undefined

export function notify(text: string): void {
  clearTimeout(timer)
  notice.value = text
  timer = setTimeout(() => (notice.value = ''), NOTICE_MS)
}
