import { mapSizeYards, type ImportChoice, type MapPreview } from '@drover/core/internal/pipeline'
import { counted, figure } from '@drover/core/internal/problems'
import { worldSchema, type UpAxis } from '@drover/core/internal/project'
import { describeSettings } from '@drover/core/internal/settings'
import { AXES, UNITS_PER_YARD, type Axes, type Unit } from '@drover/core/internal/space'
import { useState, type ReactNode } from 'react'
import { Callout } from '../controls/callout.tsx'
import { readNumber } from '../controls/number-range.ts'
import { Segmented } from '../controls/segmented.tsx'
import { Dialog } from '../dialogs/dialog.tsx'

const UNIT_NAMES: Record<Unit | 'other', string> = {
  yd: 'Yard',
  m: 'Metre',
  cm: 'Centimetre',
  ft: 'Foot',
  in: 'Inch',
  other: 'Other',
}
const UNITS = Object.entries(UNIT_NAMES).map(([value, name]) => ({ value: value as Unit | 'other', name }))
const UP_AXES = [
  { value: 'y', name: 'Y' },
  { value: 'z', name: 'Z' },
] as const
const WORLD_AXES = AXES.map((value) => ({ value, name: value }))
const SCALE_RANGE = describeSettings(worldSchema).find((field) => field.type === 'number')!

interface Props {
  readonly preview: MapPreview
  /** The maps that the project has now. */
  readonly replaced: readonly string[]
  readonly answer: (choice?: ImportChoice) => void
}

export function ImportDialog({ preview, replaced, answer }: Props): ReactNode {
  const [unit, setUnit] = useState<Unit | 'other'>()
  const [typedScale, setTypedScale] = useState('')
  const [up, setUp] = useState<UpAxis>('y')
  const [axes, setAxes] = useState<Axes>()

  const scale =
    unit === 'other' ? readNumber(typedScale, SCALE_RANGE) : unit && { value: UNITS_PER_YARD[unit] }
  const choice = scale && 'value' in scale ? { worldUnitsPerYard: scale.value, up, axes } : undefined
  const companions = Object.keys(preview.files).filter((path) => path !== preview.fileName)
  return (
    <Dialog
      title={`Import ${preview.fileName}`}
      description={`${counted(preview.triangles, 'triangle')}${companions.length ? `, with ${companions.join(', ')}` : ''}. The project keeps its own copy.`}
      confirm={{
        label: replaced.length ? 'Replace the map' : 'Import',
        disabled: !choice,
        run: () => answer(choice),
      }}
      onCancel={() => answer()}
    >
      <div className="dialog-row">
        Unit of the file
        <Segmented label="Unit" value={unit} choices={UNITS} onChange={setUnit} />
      </div>
      {unit === 'other' && (
        <label className="dialog-row">
          Units per yard
          <input
            className="text-input"
            autoFocus
            value={typedScale}
            onChange={(event) => setTypedScale(event.target.value)}
          />
          {typedScale && scale && 'fault' in scale && <small className="severity-error">{scale.fault}</small>}
        </label>
      )}
      <div className="dialog-row">
        Up in the file
        <Segmented label="Up in the file" value={up} choices={UP_AXES} onChange={setUp} />
      </div>
      <div className="dialog-row">
        The game’s axes
        <Segmented
          label="The game's axes"
          value={axes ?? `${up}-up`}
          choices={WORLD_AXES}
          onChange={setAxes}
        />
        <small>Positions are shown and typed in these. wow is TrinityCore’s and AzerothCore’s.</small>
      </div>
      <MapSize preview={preview} up={up} choice={choice} />
      {replaced.length > 0 && (
        <Callout severity="warning">
          This replaces {replaced.join(', ')} and sets the world’s scale. Scenarios keep their positions,
          which may not lie on the new map.
        </Callout>
      )}
    </Dialog>
  )
}

function MapSize(props: { preview: MapPreview; up: UpAxis; choice: ImportChoice | undefined }): ReactNode {
  const { preview, up, choice } = props
  const { width, depth, height } = mapSizeYards(preview, choice ?? { worldUnitsPerYard: 1, up })
  const unit = choice ? 'yd' : 'units'
  return (
    <output className="map-size" aria-label="Size">
      <strong className={choice ? undefined : 'dim'}>
        {figure(width, 1)} × {figure(depth, 1)} {unit}, {figure(height, 1)} {unit} high
      </strong>
      <small>
        {choice
          ? 'For comparison, a person is 2 yd tall.'
          : 'Choose the unit to see the size in yards. Drover does not guess it.'}
      </small>
    </output>
  )
}
