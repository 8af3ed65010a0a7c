// The sources and the behaviours that a designer declares in the tuning.
import type { Problem } from '@drover/core/internal/problems'
import { TUNING_FILE } from '@drover/core/internal/project'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import type { Edit } from '@drover/core/internal/settings'
import { Pencil, Plus, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { askToRename, deleteWithUses } from '../../../actions/named.ts'
import type { Gesture } from '../../../state/documents/document-store.ts'
import { documents } from '../../../state/documents/index.ts'
import { useScenario } from '../../../state/hooks.ts'
import { Refusal } from '../../../widgets/callout.tsx'
import { Section } from '../../../widgets/forms/document-form.tsx'
import { EntryForm } from '../forms/entry-form.tsx'
import { OWN_BEHAVIOUR_FIELDS, SOURCE_FIELDS } from '../forms/fields.ts'

const NEW_SOURCE = { priority: 100 }
/** A goal takes one of these, so each replaces the other. */
const RIVALS: Partial<Record<string, string>> = { toward: 'awayFrom', awayFrom: 'toward' }
const NO_STARTS = { position: [0, 0, 0] } as const

const asSourceName = (typed: string): string => typed.toUpperCase().replace(/[\s-]+/g, '_')

const edit = (edits: readonly Edit[], gesture?: Gesture): Problem | undefined =>
  documents.editAll(TUNING_FILE, edits, gesture)

export function OwnSources({ tuning }: { tuning: Tuning }): ReactNode {
  // A number under "priorities" would overrule the declaration's.
  const overruling = (name: string): Edit => ({ path: ['priorities', name], value: undefined })
  return (
    <>
      <AddByName
        noun="source"
        example="ESCORT_QUEST"
        taken={tuning.sources}
        tidy={asSourceName}
        onAdd={(name) => edit([{ path: ['sources', name], value: NEW_SOURCE }])}
      />
      {Object.entries(tuning.sources).map(([name, source]) => (
        <Declared key={name} name={name} kind="source">
          <EntryForm
            fields={SOURCE_FIELDS}
            values={{ ...source, priority: tuning.priorities[name] }}
            starts={NO_STARTS}
            onChange={(key, value, gesture) =>
              edit(
                [{ path: ['sources', name, key], value }, ...(key === 'priority' ? [overruling(name)] : [])],
                gesture,
              )
            }
          />
        </Declared>
      ))}
    </>
  )
}

export function OwnBehaviours({ tuning }: { tuning: Tuning }): ReactNode {
  const position = useScenario()?.actors[0]!.position ?? NO_STARTS.position
  const starter = {
    source: Object.keys(tuning.sources).at(-1) ?? 'EMERGENCY_DEFENSIVE',
    when: { healthBelowPercent: 50 },
    goal: { toward: 'leader', yards: 3 },
  }
  return (
    <>
      <AddByName
        noun="behaviour"
        example="dodge"
        taken={tuning.ownBehaviours}
        onAdd={(name) => edit([{ path: ['ownBehaviours', name], value: starter }])}
      />
      {Object.entries(tuning.ownBehaviours).map(([name, behaviour]) => (
        <Declared key={name} name={name} kind="behaviour">
          <EntryForm
            fields={OWN_BEHAVIOUR_FIELDS}
            values={behaviour}
            starts={{ position, healthBelowPercent: 50 }}
            onChange={(key, value, gesture, group) => {
              const path = ['ownBehaviours', name, ...(group ? [group] : [])]
              const rival = value === undefined ? undefined : RIVALS[key]
              return edit(
                [
                  { path: [...path, key], value },
                  ...(rival ? [{ path: [...path, rival], value: undefined }] : []),
                ],
                gesture,
              )
            }}
          />
        </Declared>
      ))}
    </>
  )
}

function Declared(props: { kind: 'source' | 'behaviour'; name: string; children: ReactNode }): ReactNode {
  const { kind, name, children } = props
  const rename = (): Promise<unknown> =>
    kind === 'source'
      ? askToRename(
          { kind, name },
          'The rules, behaviours, variants and scenarios that use it follow.',
          asSourceName,
        )
      : askToRename({ kind, name }, 'It is renamed in the variants too.')
  const path = [kind === 'source' ? 'sources' : 'ownBehaviours', name]
  return (
    <Section title={name}>
      {children}
      <div className="add-entry">
        <button className="button" aria-label={`Rename ${name}`} onClick={() => void rename()}>
          <Pencil /> Rename
        </button>
        <button
          className="button"
          aria-label={`Delete ${name}`}
          onClick={() => void deleteWithUses(`the ${kind} “${name}”`, TUNING_FILE, [path])}
        >
          <Trash2 /> Delete
        </button>
      </div>
    </Section>
  )
}

function AddByName(props: {
  noun: string
  example: string
  taken: object
  tidy?: (name: string) => string
  onAdd: (name: string) => Problem | undefined
}): ReactNode {
  const { noun, example, taken, tidy = String, onAdd } = props
  const [typed, setTyped] = useState('')
  const [refusal, setRefusal] = useState<Problem>()
  const name = tidy(typed.trim())
  function add(): void {
    const refused: Problem | undefined = Object.hasOwn(taken, name)
      ? {
          code: 'repeated-id',
          severity: 'error',
          message: `There is a ${noun} ${name} already.`,
          remedy: 'Choose another name.',
        }
      : onAdd(name)
    setRefusal(refused)
    if (!refused) setTyped('')
  }
  return (
    <form
      className="add-entry"
      onSubmit={(event) => {
        event.preventDefault()
        add()
      }}
    >
      <input
        className="text-input"
        aria-label={`Name of a new ${noun}`}
        placeholder={`A name, such as ${example}`}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <button className="button" disabled={name === ''}>
        <Plus /> Add a {noun}
      </button>
      <Refusal problem={refusal} />
    </form>
  )
}
