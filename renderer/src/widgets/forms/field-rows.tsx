// The rows that the forms of the level and of the scenario share.
import type { Problem } from '@drover/core/internal/problems'
import type { Vec3 } from '@drover/core/internal/space'
import { useState, type ReactNode } from 'react'
import type { Gesture } from '../../state/documents/document-store.ts'
import { refusalOf } from '../../state/problems-of.ts'
import { Refusal } from '../callout.tsx'
import { NumberInput } from '../number-input.tsx'

const FARTHEST_UNITS = 1e9

export function Row({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="field-row">
      <span className="ellipsis">{title}</span>
      {children}
    </div>
  )
}

/** `onRename` throws for a name that cannot be had. */
export function NameField(props: {
  title: string
  name: string
  onRename: (name: string) => void
}): ReactNode {
  const { title, name, onRename } = props
  const [draft, setDraft] = useState<string>()
  const [refusal, setRefusal] = useState<Problem>()
  function take(): void {
    if (draft === undefined) return
    setRefusal(refusalOf(() => onRename(draft)))
    setDraft(undefined)
  }
  return (
    <Row title={title}>
      <input
        className="text-input"
        aria-label={title}
        value={draft ?? name}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={take}
        onKeyDown={({ key }) => {
          if (key === 'Enter') take()
          if (key === 'Escape') setDraft(undefined)
        }}
      />
      <Refusal problem={refusal} />
    </Row>
  )
}

/** Three numbers in world coordinates. */
export function PositionField(props: {
  title: string
  position: Vec3
  unitsPerYard: number
  onChange: (position: Vec3, gesture?: Gesture) => void
}): ReactNode {
  const { title, position, unitsPerYard, onChange } = props
  const [x, y, z] = position
  return (
    <Row title={title}>
      <div>
        {['X', 'Y', 'Z'].map((unit, axis) => (
          <NumberInput
            key={unit}
            label={`${title} ${unit}`}
            value={position[axis]}
            range={{ min: -FARTHEST_UNITS, max: FARTHEST_UNITS, step: unitsPerYard / 2, unit }}
            onChange={(value, gesture) =>
              onChange([axis === 0 ? value : x, axis === 1 ? value : y, axis === 2 ? value : z], gesture)
            }
          />
        ))}
      </div>
    </Row>
  )
}
