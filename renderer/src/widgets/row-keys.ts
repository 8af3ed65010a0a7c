import type { KeyboardEvent } from 'react'

const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 }

const buttonOf = (row: HTMLElement): HTMLElement | null =>
  row.matches('button:enabled') ? row : row.querySelector('button:enabled:not(.fold)')

/** Up and down move the focus through the `.row`s of a panel or a dialog, past the buttons within each. */
export function stepThroughRows({ key, target, currentTarget, nativeEvent }: KeyboardEvent): void {
  const row = target instanceof HTMLButtonElement && target.closest<HTMLElement>('.row')
  if (!STEPS[key] || !row) return
  const rows = [...currentTarget.querySelectorAll<HTMLElement>('.row')].filter(
    (each) => each === row || buttonOf(each)?.checkVisibility(),
  )
  const next = rows[rows.indexOf(row) + STEPS[key]]
  nativeEvent.preventDefault()
  if (next) buttonOf(next)!.focus()
}
