import type { ReactNode } from 'react'

/** The legend of a heat map, from the mildest step. */
export function HeatScale({ steps }: { steps: readonly { colour: string; label: string }[] }): ReactNode {
  return (
    <ul className="heat-scale">
      {steps.map(({ colour, label }) => (
        <li key={colour} style={{ borderColor: colour }}>
          {label}
        </li>
      ))}
    </ul>
  )
}
