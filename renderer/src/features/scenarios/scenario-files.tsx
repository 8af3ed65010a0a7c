import { faultInFileName } from '@drover/core/internal/project'
import { formatDocument, parseDocument, valueOrThrow } from '@drover/core/internal/settings'
import { scenarioFormat } from '@drover/core/internal/simulation/scenario'
import { useState, type ReactNode } from 'react'
import { attempt } from '../../actions/attempt.ts'
import { askToRename } from '../../actions/named.ts'
import { showScenario } from '../../actions/scenario-edits.ts'
import { ask } from '../../state/dialog.ts'
import { documents, scenarioFile, scenarioNamesOf } from '../../state/documents/index.ts'
import { engine } from '../../state/engine.ts'
import { notify } from '../../state/notices.ts'
import { results } from '../../state/results/results.ts'
import { addStarterScenario } from '../../state/results/run.ts'
import { view } from '../../state/view.ts'
import { Dialog } from '../../widgets/dialogs/dialog.tsx'
import { Segmented } from '../../widgets/segmented.tsx'

interface NewScenario {
  readonly name: string
  readonly start: 'fight' | 'bot' | 'copy'
}

/** Keeps the current scenario one that exists, through openings, renamings, deletions and undo. */
export function followScenarios(): void {
  documents.watch((documents, before) => {
    const names = scenarioNamesOf(documents)
    const { scenarioName } = view
    if (names.includes(scenarioName ?? '')) return
    // One that comes as the current one goes is the same under another name.
    const next = names.find((name) => !(scenarioFile(name) in before.files)) ?? names[0]
    if (scenarioName === next) return
    view.set({ scenarioName: next })
    if (next !== undefined && view.selection?.kind === 'scenario') showScenario()
  })
}

export async function askForNewScenario(): Promise<void> {
  const [taken, current] = [scenarioNamesOf(documents), view.scenarioName]
  const wanted = await ask<NewScenario>((answer) => (
    <ScenarioDialog taken={taken} current={current} answer={answer} />
  ))
  if (!wanted) return

  const { name, start } = wanted
  const { files, write } = documents
  if (start === 'fight') await addStarterScenario(name)
  else if (start === 'copy') write({ [scenarioFile(name)]: files[scenarioFile(current!)] })
  else
    await attempt('No scenario was added', 'There was no place for its bot.', () =>
      addLoneBot(scenarioFile(name)),
    )
  if (!(scenarioFile(name) in documents.files)) return
  view.set({ scenarioName: name })
  showScenario()
}

/** A scenario needs an actor, so the emptiest has one bot, where the small fight would begin. */
async function addLoneBot(file: string): Promise<void> {
  const { project } = results.baked!
  const text = await engine().call((api) => api.starterScenario(project))
  const { formatVersion, durationMs, actors } = valueOrThrow(parseDocument(text, file, scenarioFormat))
  const bot = { id: 'bot', kind: 'bot', position: actors[0]!.position }
  documents.write({ [file]: formatDocument({ formatVersion, durationMs, actors: [bot] }) })
}

export async function renameCurrentScenario(): Promise<void> {
  const old = view.scenarioName!
  await askToRename({ kind: 'scenario', name: old }, 'Its file takes the new name at the next save.')
}

export function deleteCurrentScenario(): void {
  const path = scenarioFile(view.scenarioName!)
  documents.write({ [path]: undefined })
  notify(`Deleted ${path}. Undo brings it back.`)
}

function ScenarioDialog(props: {
  taken: readonly string[]
  current: string | undefined
  answer: (wanted?: NewScenario) => void
}): ReactNode {
  const { taken, current, answer } = props
  const [typed, setTyped] = useState('')
  const [start, setStart] = useState<NewScenario['start']>('fight')
  const name = typed.trim()
  const fault = faultInFileName(name, 'scenario', taken)
  return (
    <Dialog
      title="Add a scenario"
      description="It opens in the Inspector, and runs again at every edit."
      confirm={{
        label: 'Add',
        disabled: fault !== undefined,
        run: () => answer({ name, start }),
      }}
      onCancel={() => answer()}
    >
      <label className="dialog-row">
        Name
        <input className="text-input" value={typed} onChange={(event) => setTyped(event.target.value)} />
        {name && fault && <small className="severity-error">{fault}</small>}
      </label>
      <div className="dialog-row">
        Start from
        <Segmented
          label="Start from"
          value={start}
          choices={[
            { value: 'fight', name: 'A small fight' },
            { value: 'bot', name: 'One bot' },
            ...(current === undefined ? [] : [{ value: 'copy', name: 'A copy of this one' } as const]),
          ]}
          onChange={setStart}
        />
      </div>
    </Dialog>
  )
}
