import { actorsNamedIn, memberIds, type ScenarioEvent } from '@drover/core/internal/runtime/commands'
import { eventChanges, type Expectation, type Scenario } from '@drover/core/internal/simulation/scenario'
import { useState, type ReactNode } from 'react'
import { entryIndexOf, setValues } from '../../../actions/scenario-edits.ts'
import { useStore } from '../../../state/hooks.ts'
import { pause, seek, shownTime } from '../../../state/playback/playback.ts'
import { results } from '../../../state/results/results.ts'
import { scenarioEditor, type EntryPlace } from '../../../state/scenario-editor.ts'
import { Section } from '../../../widgets/forms/document-form.tsx'
import { goToVerdict, VerdictIcon } from '../../../widgets/verdict.tsx'
import type { Starts } from '../forms/controls.tsx'
import { EntryForm } from '../forms/entry-form.tsx'
import { VARIANTS } from '../forms/fields.ts'
import { AddEntry } from './add-entry.tsx'
import { EntryButtons } from './entry-buttons.tsx'

type List = EntryPlace['list']
type Entry = ScenarioEvent | Expectation

interface Props {
  readonly scenario: Scenario
  /** Shows only the entries that name one of these. */
  readonly about?: readonly string[]
}

/** A play leaves many changes of keys, which would bury the other events. */
const MOST_INPUTS_SHOWN = 8
const WORDS = {
  events: { title: 'Events', add: 'Add an event', none: 'A new event happens at the playhead.' },
  expect: {
    title: 'Expectations',
    add: 'Add an expectation',
    none: 'An expectation makes the scenario a test.',
  },
}

export function EntryList({ list, scenario, about }: Props & { list: List }): ReactNode {
  const [showsInputs, setShowsInputs] = useState(false)
  const open = useStore(scenarioEditor, (editor) =>
    editor.open?.list === list ? editor.open.index : undefined,
  )
  const entries: readonly Entry[] = scenario[list]
  const named = [...entries.keys()].filter(
    (index) =>
      !about || index === open || [...actorsNamedIn(entries[index]!)].some(([id]) => about.includes(id)),
  )
  const others = named.filter((index) => index === open || entries[index]!.type !== 'input')
  const inputCount = named.length - others.length
  const isFolded = !showsInputs && inputCount > MOST_INPUTS_SHOWN
  const shown = isFolded ? others : named
  return (
    <Section title={WORDS[list].title} help={named.length === 0 ? WORDS[list].none : undefined}>
      {shown.map((index, place) => (
        <EntryRow key={index} list={list} index={index} scenario={scenario} isOpen={index === open}>
          <EntryButtons list={list} shown={shown} place={place} />
        </EntryRow>
      ))}
      {isFolded && (
        <button className="row dim" onClick={() => setShowsInputs(true)}>
          Show {inputCount} changes of keys
        </button>
      )}
      <AddEntry list={list} label={WORDS[list].add} scenario={scenario} />
    </Section>
  )
}

function EntryRow(
  props: EntryPlace & { scenario: Scenario; isOpen: boolean; children: ReactNode },
): ReactNode {
  const { list, index, scenario, isOpen, children } = props
  const entry = scenario[list][index]!
  const { help, fields } = VARIANTS[list].find(({ type }) => type === entry.type)!
  const judged = useStore(results, ({ played }) =>
    list === 'expect' ? played?.run.expectations[index] : undefined,
  )
  // Until the run has caught up with an edit, its results are of other expectations.
  const result = JSON.stringify(judged?.expectation) === JSON.stringify(entry) ? judged : undefined
  const starts = startsFor(entry, scenario)

  function toggle(): void {
    scenarioEditor.set({ open: isOpen ? undefined : { list, index } })
    if (isOpen || !('atMs' in entry)) return
    pause()
    seek(entry.atMs)
  }
  const changesOf = (key: string, value: unknown): object =>
    'atMs' in entry ? eventChanges(entry, key, value, starts.position) : { [key]: value }

  return (
    <div
      className={isOpen ? 'entry open' : 'entry'}
      role="group"
      aria-label={`${WORDS[list].title} ${index + 1}`}
    >
      <header>
        <button className="row" aria-expanded={isOpen} onClick={toggle}>
          {'atMs' in entry ? (
            <span className="dim event-time">{shownTime(entry.atMs)}</span>
          ) : (
            <VerdictIcon result={result} />
          )}
          {entry.type}
          <span className="dim ellipsis">{namesIn(entry)}</span>
        </button>
        {children}
      </header>
      {result && (isOpen || !result.passed) && (
        <button
          className={`row wraps verdict ${result.passed ? 'good' : 'severity-error'}`}
          title="Go there"
          onClick={() => goToVerdict(result)}
        >
          {result.message}
        </button>
      )}
      {isOpen && <p className="panel-note">{help}</p>}
      {isOpen && (
        <EntryForm
          fields={fields}
          values={entry}
          starts={starts}
          onChange={(key, value, gesture, group) =>
            group
              ? setValues([list, index, group], { [key]: value }, gesture)
              : setValues([list, index], changesOf(key, value), gesture)
          }
        />
      )}
    </div>
  )
}

function namesIn(entry: Entry): string {
  const words = Object.entries(entry).flatMap(([key, value]: [string, unknown]) =>
    key !== 'type' && (typeof value === 'string' || key === 'keys') ? (value as string | string[]) : [],
  )
  return words.join(' · ')
}

function startsFor(entry: Entry, scenario: Scenario): Starts {
  const { actors, durationMs } = scenario
  const [mention] = actorsNamedIn(entry)
  const subject = actors[entryIndexOf(scenario, mention?.[0])] ?? actors[0]!
  const other = actors.find((actor) => actor !== subject) ?? subject
  return {
    position: subject.position,
    target: memberIds(other)[0],
    byMs: durationMs,
    speedFactor: 0.5,
    atLeast: 0,
    atMost: 0,
  }
}
