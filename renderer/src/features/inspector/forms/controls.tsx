import type { Vec3 } from '@drover/core/internal/space'
import { Crosshair, Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Gesture } from '../../../state/documents/document-store.ts'
import { documents, projectOf } from '../../../state/documents/index.ts'
import { useStore } from '../../../state/hooks.ts'
import { pickPosition } from '../../../state/scenario-editor.ts'
import { NameField, PositionField, Row } from '../../../widgets/forms/field-rows.tsx'
import { NumberInput } from '../../../widgets/number-input.tsx'
import { Select } from '../../../widgets/select.tsx'
import type { Field } from './fields.ts'
import { useNames } from './names.ts'

/** What a field that was left out starts from, by its key. `position` serves every place. */
export type Starts = Readonly<Record<string, unknown>> & { readonly position: Vec3 }

interface Props<Value = unknown> {
  readonly field: Field
  readonly value: Value | undefined
  readonly starts: Starts
  readonly onChange: (value: unknown, gesture?: Gesture) => void
}

const A_POSITION = 'a position'
const PLAIN_START = 10

/** A field's title and what edits it. */
export function Control(props: Props): ReactNode {
  const { field, value, starts, onChange } = props
  const { title } = field
  const names = useNames()(field.key)
  const as = <Value,>(): Props<Value> => props as Props<Value>

  switch (field.type) {
    case 'text':
      if (names) return <Choice {...as<string>()} choices={names} />
      return (
        <NameField
          title={title}
          name={(value as string | undefined) ?? ''}
          onRename={(text) => onChange(text || undefined)}
        />
      )
    case 'choice':
      return <Choice {...as<string>()} choices={field.choices} />
    case 'choices':
      return <Choices {...as<string[]>()} choices={field.choices} />
    case 'switch':
      return <Switch {...as<boolean>()} />
    case 'position':
      return <Place title={title} position={value as Vec3 | undefined} onChange={onChange} />
    case 'positions':
      return <Places {...as<Vec3[]>()} />
    case 'anchor':
      return <Anchor {...as<string | Vec3>()} choices={field.choices} />
    case 'number':
    case 'group':
      return (
        <Row title={title}>
          {field.type === 'number' && typeof value === 'number' ? (
            <NumberInput label={title} value={value} range={field.range} onChange={onChange} />
          ) : (
            <button
              className="button"
              aria-label={`Set ${title}`}
              onClick={() => onChange(startOf(field, starts))}
            >
              Set
            </button>
          )}
        </Row>
      )
  }
}

function startOf(field: Field, starts: Starts): unknown {
  if (field.type === 'position') return starts.position
  if (field.type !== 'group') return starts[field.key] ?? PLAIN_START
  const required = field.fields.filter(({ isRequired }) => isRequired)
  return Object.fromEntries(required.map((inner) => [inner.key, startOf(inner, starts)]))
}

function Choice({
  field,
  value = '',
  choices,
  onChange,
}: Props<string> & { choices: readonly string[] }): ReactNode {
  const blank = field.isRequired || field.default !== undefined ? [] : ['']
  return (
    <Row title={field.title}>
      <Select
        label={field.title}
        value={value}
        choices={[...new Set([...blank, ...choices, value])]}
        nameOf={(choice) => choice || 'not set'}
        onChange={(choice) => onChange(choice || undefined)}
      />
    </Row>
  )
}

function Choices({
  field,
  value = [],
  choices,
  onChange,
}: Props<string[]> & { choices: readonly string[] }): ReactNode {
  function toggle(choice: string): void {
    const next = choices.filter((each) => value.includes(each) !== (each === choice))
    onChange(next.length > 0 || field.isRequired ? next : undefined)
  }
  return (
    <Row title={field.title}>
      <div className="wraps" role="group" aria-label={field.title}>
        {choices.map((choice) => (
          <label key={choice}>
            <input type="checkbox" checked={value.includes(choice)} onChange={() => toggle(choice)} />
            {choice}
          </label>
        ))}
      </div>
    </Row>
  )
}

/** One that may be left out, and has no default, has three states. */
function Switch(props: Props<boolean>): ReactNode {
  const { field, value, onChange } = props
  if (!field.isRequired && field.default === undefined) {
    const word = value === undefined ? undefined : value ? 'yes' : 'no'
    return (
      <Choice
        {...props}
        value={word}
        choices={['yes', 'no']}
        onChange={(next) => onChange(next && next === 'yes')}
      />
    )
  }
  return (
    <Row title={field.title}>
      <input
        type="checkbox"
        aria-label={field.title}
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
    </Row>
  )
}

function Anchor(props: Props<string | Vec3> & { choices: readonly string[] }): ReactNode {
  const { value, starts, choices, onChange } = props
  return (
    <>
      <Choice
        {...props}
        value={typeof value === 'object' ? A_POSITION : value}
        choices={[...choices, A_POSITION]}
        onChange={(next) => onChange(next === A_POSITION ? starts.position : next)}
      />
      {typeof value === 'object' && <Place title="Position" position={value} onChange={onChange} />}
    </>
  )
}

function Place(props: {
  title: string
  position: Vec3 | undefined
  onChange: (position: Vec3, gesture?: Gesture) => void
  children?: ReactNode
}): ReactNode {
  const { title, position, onChange, children } = props
  const unitsPerYard = useStore(documents, (documents) => projectOf(documents)?.world.worldUnitsPerYard ?? 1)
  const pick = (
    <button
      className={position ? 'button icon' : 'button'}
      aria-label={`Pick ${title}`}
      title="Pick it in the viewport"
      onClick={() => pickPosition(title, onChange)}
    >
      <Crosshair /> {!position && 'Pick'}
    </button>
  )
  if (!position) return <Row title={title}>{pick}</Row>
  return (
    <div className="position-field">
      <PositionField title={title} position={position} unitsPerYard={unitsPerYard} onChange={onChange} />
      {pick}
      {children}
    </div>
  )
}

function Places({ field: { title }, value = [], onChange }: Props<Vec3[]>): ReactNode {
  return (
    <>
      <Row title={title}>
        <button
          className="button"
          aria-label={`Add to ${title}`}
          onClick={() => pickPosition(title, (place) => onChange([...value, place]))}
        >
          <Plus /> Add a place
        </button>
      </Row>
      {value.map((place, index) => (
        <Place
          key={index}
          title={`${title} ${index + 1}`}
          position={place}
          onChange={(next, gesture) => onChange(value.with(index, next), gesture)}
        >
          <button
            className="button icon"
            aria-label={`Delete ${title} ${index + 1}`}
            onClick={() => onChange(value.length > 1 ? value.toSpliced(index, 1) : undefined)}
          >
            <Trash2 />
          </button>
        </Place>
      ))}
    </>
  )
}
