import type { Problem } from '@drover/core/internal/problems'
import type { Edit, JsonPath, SettingField } from '@drover/core/internal/settings'
import type { ReactNode } from 'react'
import type { Gesture } from '../../state/documents/document-store.ts'
import { documents } from '../../state/documents/index.ts'
import { useStore } from '../../state/hooks.ts'
import { Refusal } from '../callout.tsx'
import { NumberInput, Slider } from '../number-input.tsx'
import { shownRange, withUnit } from '../number-range.ts'
import { Select } from '../select.tsx'
import { ResetButton, Section } from './document-form.tsx'
import { useFieldEdit } from './held-edits.ts'

type Setting = Exclude<SettingField, { type: 'group' }>

interface Place {
  readonly file: string
  readonly path: JsonPath
  /** For settings whose change reaches beyond their own value. */
  readonly edit?: (edits: readonly Edit[], gesture?: Gesture) => Problem | undefined
}

/** A slider needs a range that a drag can resolve. */
const WIDEST_SLIDER = 60_000
const WIDEST_WITHOUT_DEFAULT = 1000
/** A slider reaches this many times the default, where the useful values lie. Larger ones are typed. */
const SLIDER_DEFAULTS = 4

interface Props extends Place {
  readonly fields: readonly SettingField[]
  /** The settings that may be left out, each with the value that it starts from. */
  readonly optional?: Readonly<Record<string, number>>
}

/** The settings of the object at `path`, drawn from its schema. */
export function SettingsForm({ file, path, fields, optional, edit }: Props): ReactNode {
  return fields.filter(hasControls).map((field) =>
    field.type === 'group' ? (
      <Section key={field.key} title={field.title} help={field.help}>
        <SettingsForm file={file} path={[...path, field.key]} fields={field.fields} edit={edit} />
      </Section>
    ) : (
      <SettingRow
        key={field.key}
        file={file}
        path={[...path, field.key]}
        field={field}
        edit={edit}
        start={optional?.[field.key]}
      />
    ),
  )
}

const hasControls = (field: SettingField): boolean => field.type !== 'group' || field.fields.some(hasControls)

function SettingRow({
  file,
  path,
  field,
  start,
  edit,
}: Place & { field: Setting; start?: number }): ReactNode {
  const value = useStore(documents, ({ parsed }) => valueAt(parsed[file]?.value, path))
  const [refusal, submit] = useFieldEdit()
  const change = (next: unknown, gesture?: Gesture): void =>
    submit(
      (step) => (edit ? edit([{ path, value: next }], step) : documents.edit(file, path, next, step)),
      gesture,
    )
  if ((value ?? start) === undefined) return null

  const fallback = start === undefined ? shownDefault(field) : 'none'
  const limits = [field.type === 'number' && shownRange(field), fallback && `default ${fallback}`]
  return (
    <div className="setting">
      <span className="ellipsis" title={field.title}>
        {field.title}
      </span>
      {value === undefined ? (
        <button className="button start" aria-label={`Set ${field.title}`} onClick={() => change(start)}>
          Set
        </button>
      ) : (
        <Control field={field} value={value} onChange={change} />
      )}
      {fallback && (
        <ResetButton
          name={field.title}
          to={fallback}
          isDefault={value === field.default}
          onReset={() => change(undefined)}
        />
      )}
      <small>
        {field.help} <span className="limits">{limits.filter(Boolean).join(', ')}</span>
      </small>
      <Refusal problem={refusal} />
    </div>
  )
}

function Control(props: {
  field: Setting
  value: unknown
  onChange: (value: unknown, gesture?: Gesture) => void
}): ReactNode {
  const { field, value, onChange } = props
  const label = field.title
  if (field.type === 'choice')
    return <Select label={label} value={value as string} choices={field.choices} onChange={onChange} />
  if (field.type === 'switch') {
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={value as boolean}
        onChange={(event) => onChange(event.target.checked)}
      />
    )
  }
  const number = { label, value: value as number, range: field, onChange }
  const dragRange = { ...field, max: Math.min(field.max, SLIDER_DEFAULTS * (field.default || Infinity)) }
  return (
    <>
      {field.max <= (field.default === undefined ? WIDEST_WITHOUT_DEFAULT : WIDEST_SLIDER) && (
        <Slider {...number} range={dragRange} />
      )}
      <NumberInput {...number} />
    </>
  )
}

function shownDefault(field: Setting): string | undefined {
  if (field.type === 'switch') return field.default ? 'on' : 'off'
  if (field.type === 'choice') return field.default
  return field.default === undefined ? undefined : withUnit(field.default, field.unit)
}

function valueAt(root: unknown, path: JsonPath): unknown {
  return path.reduce((node, key) => (node as Record<string | number, unknown> | undefined)?.[key], root)
}
