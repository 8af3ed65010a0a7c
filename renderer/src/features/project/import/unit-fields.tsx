import { worldSchema } from '@drover/core/internal/project'
import { describeSettings } from '@drover/core/internal/settings'
import { UNITS_PER_YARD, type Unit } from '@drover/core/internal/space'
import type { ReactNode } from 'react'
import { NumberInput } from '../../../widgets/number-input.tsx'
import { Segmented } from '../../../widgets/segmented.tsx'

export const UNIT_NAMES: Record<Unit, string> = {
  yd: 'Yard',
  m: 'Metre',
  cm: 'Centimetre',
  ft: 'Foot',
  in: 'Inch',
}
const UNITS = Object.entries(UNIT_NAMES).map(([value, name]) => ({ value: value as Unit, name }))
const SCALE_RANGE = describeSettings(worldSchema).find((field) => field.type === 'number')!

interface Props {
  /** Undefined until the user has said. */
  readonly unitsPerYard: number | undefined
  readonly onChange: (unitsPerYard: number) => void
}

/** A scale, by a unit's name or as a number. It follows its label in a dialog's row. */
export function UnitFields({ unitsPerYard, onChange }: Props): ReactNode {
  return (
    <>
      <Segmented
        label="Unit"
        value={UNITS.find((each) => UNITS_PER_YARD[each.value] === unitsPerYard)?.value}
        choices={UNITS}
        onChange={(chosen) => onChange(UNITS_PER_YARD[chosen])}
      />
      Units per yard
      <NumberInput label="Units per yard" value={unitsPerYard} range={SCALE_RANGE} onChange={onChange} />
    </>
  )
}
