import type { ImportChoice, ImportProposal } from '@drover/core/internal/pipeline'
import { figure } from '@drover/core/internal/problems'
import { heightmapSchema, type HeightmapSize } from '@drover/core/internal/project'
import { describeSettings } from '@drover/core/internal/settings'
import { AXES } from '@drover/core/internal/space'
import type { ReactNode } from 'react'
import { NumberInput } from '../../../widgets/number-input.tsx'
import { Segmented } from '../../../widgets/segmented.tsx'
import { UNIT_NAMES, UnitFields } from './unit-fields.tsx'

const UP_AXES = [
  { value: 'y', name: 'Y' },
  { value: 'z', name: 'Z' },
] as const
const WORLD_AXES = AXES.map((value) => ({ value, name: value }))
const HEIGHTMAP_FIELDS = describeSettings(heightmapSchema).filter((field) => field.type === 'number')

interface Props {
  readonly choice: ImportChoice
  readonly proposal: ImportProposal
  /** The map's unit and axes become the project's. */
  readonly setsWorld: boolean
  readonly onChange: (choice: ImportChoice) => void
}

export function ChoiceFields({ choice, proposal, setsWorld, onChange }: Props): ReactNode {
  const { worldUnitsPerYard, up, axes, mirror = false, heightmap } = choice
  const change = (part: Partial<ImportChoice>): void => onChange({ ...choice, ...part })
  const { unit, value, reason } = proposal.unitsPerYard
  return (
    <>
      {heightmap && <HeightmapFields size={heightmap} onChange={(size) => change({ heightmap: size })} />}
      {(setsWorld || !heightmap) && (
        <div className="dialog-row">
          {heightmap ? 'The game’s unit' : 'Unit of the file'}
          <UnitFields
            unitsPerYard={worldUnitsPerYard}
            onChange={(units) => change({ worldUnitsPerYard: units })}
          />
          <small>
            <b>Proposed: {unit ? UNIT_NAMES[unit].toLowerCase() : `${figure(value, 4)} per yard`}.</b>{' '}
            {reason}
          </small>
        </div>
      )}
      {!heightmap && (
        <div className="dialog-row">
          Up in the file
          <Segmented
            label="Up in the file"
            value={up}
            choices={UP_AXES}
            onChange={(chosen) => change({ up: chosen })}
          />
          <small>
            <b>Proposed: {proposal.up.value.toUpperCase()}.</b> {proposal.up.reason}
          </small>
        </div>
      )}
      {setsWorld && (
        <div className="dialog-row">
          The game’s axes
          <Segmented
            label="The game's axes"
            value={axes ?? `${up}-up`}
            choices={WORLD_AXES}
            onChange={(chosen) => change({ axes: chosen })}
          />
          <small>Positions are shown and typed in these. wow is TrinityCore’s and AzerothCore’s.</small>
        </div>
      )}
      <div className="dialog-row">
        Mirror
        <label className="button-row">
          <input
            type="checkbox"
            aria-label="Mirror"
            checked={mirror}
            onChange={(event) => change({ mirror: event.target.checked })}
          />
          <small>For a left-handed tool, if left and right are swapped.</small>
        </label>
      </div>
    </>
  )
}

function HeightmapFields({
  size,
  onChange,
}: {
  size: HeightmapSize
  onChange: (size: HeightmapSize) => void
}): ReactNode {
  return HEIGHTMAP_FIELDS.map((field) => (
    <div key={field.key} className="dialog-row">
      {field.title}
      <span className="button-row">
        <NumberInput
          label={field.title}
          value={size[field.key as keyof HeightmapSize]}
          range={field}
          onChange={(yards) => onChange({ ...size, [field.key]: yards })}
        />
        <small>{field.help}</small>
      </span>
    </div>
  ))
}
