import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import type { Gesture } from '../state/documents/document-store.ts'
import { readNumber, stepOf, type NumberRange } from './number-range.ts'

export interface NumberProps {
  readonly label: string
  readonly value: number
  readonly range: NumberRange
  readonly onChange: (value: number, gesture?: Gesture) => void
}

/** Without a value, the field is empty. */
type InputProps = Omit<NumberProps, 'value'> & { readonly value: number | undefined }

/** Takes its value on Enter or on leaving. The arrow keys step it, and Escape takes back what was typed. */
export function NumberInput({ label, value, range, onChange }: InputProps): ReactNode {
  const [draft, setDraft] = useState<string>()
  const stepping = useRef<Gesture>({})
  const faultId = useId()
  const typed = draft === undefined ? undefined : readNumber(draft, range)
  const fault = typed && 'fault' in typed ? typed.fault : undefined

  function commit(): void {
    if (!typed || 'fault' in typed) return
    setDraft(undefined)
    if (typed.value !== value) onChange(typed.value)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key]
    if (event.key === 'Enter' && typed) {
      // In a dialog, this Enter takes the number and only the next one confirms.
      event.preventDefault()
      commit()
    }
    if (event.key === 'Escape') setDraft(undefined)
    if (!direction || value === undefined) return
    event.preventDefault()
    const stepped = Number((value + direction * stepOf(range) * (event.shiftKey ? 10 : 1)).toFixed(6))
    setDraft(undefined)
    onChange(Math.min(range.max, Math.max(range.min, stepped)), stepping.current)
  }

  return (
    <span className="number-input">
      <input
        inputMode="decimal"
        aria-label={label}
        aria-invalid={fault !== undefined}
        aria-describedby={fault && faultId}
        value={draft ?? String(value ?? '')}
        onChange={(event) => setDraft(event.target.value)}
        onKeyDown={onKeyDown}
        onFocus={(event) => {
          stepping.current = {}
          event.target.select()
        }}
        onBlur={() => {
          commit()
          setDraft(undefined)
        }}
      />
      {range.unit && <span className="unit">{range.unit}</span>}
      {fault && (
        <span id={faultId} role="alert" className="fault">
          {fault}
        </span>
      )}
    </span>
  )
}

export function Slider({ label, value, range, onChange }: NumberProps): ReactNode {
  const drag = useRef<Gesture>({})
  const share = Math.min(1, (value - range.min) / (range.max - range.min))
  return (
    <input
      type="range"
      aria-label={label}
      min={range.min}
      max={range.max}
      step={stepOf(range)}
      value={value}
      style={{ '--share': share }}
      onPointerDown={() => (drag.current = {})}
      onChange={(event) => onChange(event.target.valueAsNumber, drag.current)}
    />
  )
}
