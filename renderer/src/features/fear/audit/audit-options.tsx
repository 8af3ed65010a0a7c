import { auditSchema } from '@drover/core/internal/analysis/audit'
import { describeSettings } from '@drover/core/internal/settings'
import type { ReactNode } from 'react'
import { documents, projectOf } from '../../../state/documents/index.ts'
import { useStore, useStudio } from '../../../state/hooks.ts'
import { NumberInput } from '../../../widgets/number-input.tsx'
import { shownRange } from '../../../widgets/number-range.ts'
import { Select } from '../../../widgets/select.tsx'
import { auditView, choose, fearAudit, settingsFor } from './store.ts'

const NUMBERS = describeSettings(auditSchema).filter((field) => field.type === 'number')
const AGENTS = [
  { key: 'agent', title: 'Fear paths on', help: 'The agent whose navmesh the planner uses.' },
  { key: 'victimAgent', title: 'Victim walks as', help: 'The agent that must find a way back.' },
] as const
/** Stands for the spacing until an audit has worked one out. */
const USUAL_SPACING_YARDS = 4

export function AuditOptions(): ReactNode {
  const project = useStore(documents, projectOf)
  const choices = useStudio(() => auditView.choices)
  const audit = useStudio(() => fearAudit.value)
  if (!project) return null
  const settings = settingsFor(project, choices)
  const values: Record<string, unknown> = { ...settings }
  return (
    <div className="audit-options">
      {AGENTS.map(({ key, title, help }) => (
        <label key={key} title={help}>
          {title}
          <Select
            label={title}
            value={settings[key]}
            choices={project.agents.map(({ id }) => id)}
            onChange={(id) => choose({ [key]: id })}
          />
        </label>
      ))}
      {NUMBERS.map((field) => (
        <label key={field.key} title={`${field.help} ${shownRange(field)}`}>
          {field.title}
          {values[field.key] === undefined ? (
            <button
              className="button"
              aria-label={`${field.title}: automatic`}
              onClick={() => choose({ [field.key]: audit?.sampling.spacingYards ?? USUAL_SPACING_YARDS })}
            >
              Automatic
            </button>
          ) : (
            <NumberInput
              label={field.title}
              value={values[field.key] as number}
              range={field}
              onChange={(value) => choose({ [field.key]: value })}
            />
          )}
        </label>
      ))}
      <button
        className="button"
        disabled={Object.keys(choices).length === 0}
        onClick={() => auditView.set({ choices: {} })}
      >
        Reset
      </button>
    </div>
  )
}
