import { RadioGroup } from 'radix-ui'
import type { ReactNode } from 'react'

interface Props<Value> {
  readonly label: string
  readonly value: Value | undefined
  readonly choices: readonly { readonly value: Value; readonly name: string; readonly help?: string }[]
  readonly disabled?: boolean
  readonly onChange: (value: Value) => void
}

/** A choice whose few answers are all in view. */
export function Segmented<Value extends string>({
  label,
  value,
  choices,
  disabled,
  onChange,
}: Props<Value>): ReactNode {
  return (
    <RadioGroup.Root
      className="segmented"
      aria-label={label}
      value={value ?? null}
      disabled={disabled}
      onValueChange={(chosen) => onChange(chosen as Value)}
    >
      {choices.map((choice) => (
        <RadioGroup.Item key={choice.value} value={choice.value} title={choice.help}>
          {choice.name}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  )
}
