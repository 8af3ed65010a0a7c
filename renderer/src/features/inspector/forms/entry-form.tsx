import type { Problem } from '@drover/core/internal/problems'
import type { ReactNode } from 'react'
import type { Gesture } from '../../../state/documents/document-store.ts'
import { Refusal } from '../../../widgets/callout.tsx'
import { ResetButton } from '../../../widgets/forms/document-form.tsx'
import { Row } from '../../../widgets/forms/field-rows.tsx'
import { useFieldEdit } from '../../../widgets/forms/held-edits.ts'
import { shownRange, withUnit } from '../../../widgets/number-range.ts'
import { Control, type Starts } from './controls.tsx'
import type { Field } from './fields.ts'
import '../level/inspector.css'
import './entries.css'

type Values = Readonly<Record<string, unknown>>

interface Props {
  readonly fields: readonly Field[]
  readonly values: object
  readonly starts: Starts
  /** Undefined removes the key, which may be within a `group`. It gives the reason if it refuses. */
  readonly onChange: (key: string, value: unknown, gesture?: Gesture, group?: string) => Problem | undefined
}

/** The fields of one actor, event, expectation or behaviour. */
export function EntryForm({ fields, values, starts, onChange }: Props): ReactNode {
  return fields.map((field) => (
    <FieldRow
      key={field.key}
      field={field}
      value={(values as Values)[field.key]}
      starts={starts}
      onChange={onChange}
    />
  ))
}

function FieldRow({
  field,
  value,
  starts,
  onChange,
}: Pick<Props, 'starts' | 'onChange'> & { field: Field; value: unknown }): ReactNode {
  const [refusal, submit] = useFieldEdit()
  const change = (next: unknown, gesture?: Gesture): void =>
    submit((step) => onChange(field.key, next, step), gesture)
  const fallback = shownDefault(field)
  const limits = [
    field.type === 'number' && field.range.unit !== undefined && shownRange(field.range),
    fallback && `default ${fallback}`,
  ]
  const group = field.type === 'group' && value !== undefined ? field : undefined
  return (
    <div className="entry-field">
      {group ? (
        <Row title={field.title} />
      ) : (
        <Control field={field} value={value} starts={starts} onChange={change} />
      )}
      {!field.isRequired && (
        <ResetButton
          name={field.title}
          to={fallback ?? 'none'}
          isDefault={JSON.stringify(value) === JSON.stringify(field.default ?? (group && {}))}
          onReset={() => change(undefined)}
        />
      )}
      <small>
        {field.help} <span className="limits">{limits.filter(Boolean).join(', ')}</span>
      </small>
      <Refusal problem={refusal} />
      {group && (
        <EntryForm
          fields={group.fields}
          values={value as Values}
          starts={starts}
          onChange={(key, inner, gesture) => onChange(key, inner, gesture, field.key)}
        />
      )}
    </div>
  )
}

function shownDefault(field: Field): string | undefined {
  if (typeof field.default === 'boolean') return field.default ? 'on' : 'off'
  if (typeof field.default === 'number' && field.type === 'number')
    return withUnit(field.default, field.range.unit)
  return typeof field.default === 'string' && field.default !== '' ? field.default : undefined
}
