import type { ReactNode } from 'react'

interface Props<Value> {
  readonly label: string
  readonly value: Value
  readonly choices: readonly Value[]
  readonly nameOf?: (choice: Value) => string
  readonly disabled?: boolean
  readonly onChange: (value: Value) => void
}

export function Select<Value extends string | number>(props: Props<Value>): ReactNode {
  const { label, value, choices, nameOf = String, disabled, onChange } = props
  return (
    <select
      aria-label={label}
      value={value}
      disabled={disabled}
      onChange={(event) => onChange(choices[event.target.selectedIndex]!)}
    >
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {nameOf(choice)}
        </option>
      ))}
    </select>
  )
}
