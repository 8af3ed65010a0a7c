import { scenarioPath } from '@drover/core/internal/project'
import { useState, type ReactNode } from 'react'
import { Segmented } from '../controls/segmented.tsx'
import { ask } from '../dialogs/dialog-store.ts'
import { Dialog } from '../dialogs/dialog.tsx'
import { scenarioNamesOf, useDocuments } from '../documents/index.ts'
import { addStarterScenario } from '../engine/derive.ts'
import { notify } from '../view/notices.ts'
import { showText, useView } from '../view/view-store.ts'

interface NewScenario {
  readonly name: string
  readonly copyOf: string | undefined
}

/** Keeps the current scenario one that exists, through openings, deletions and undo. */
export function followScenarios(): void {
  useDocuments.subscribe((documents) => {
    const names = scenarioNamesOf(documents)
    const { scenarioName } = useView.getState()
    if (!names.includes(scenarioName ?? '') && scenarioName !== names[0])
      useView.setState({ scenarioName: names[0] })
  })
}

export async function askForNewScenario(): Promise<void> {
  const [taken, current] = [scenarioNamesOf(useDocuments.getState()), useView.getState().scenarioName]
  const wanted = await ask<NewScenario>((answer) => (
    <ScenarioDialog taken={taken} current={current} answer={answer} />
  ))
  if (!wanted) return

  const { name, copyOf } = wanted
  const { files, write } = useDocuments.getState()
  if (copyOf === undefined) await addStarterScenario(name)
  else write({ [scenarioPath(name)]: files[scenarioPath(copyOf)] })
  if (!(scenarioPath(name) in useDocuments.getState().files)) return
  useView.setState({ scenarioName: name })
  showText(scenarioPath(name))
}

export function deleteCurrentScenario(): void {
  const path = scenarioPath(useView.getState().scenarioName!)
  useDocuments.getState().write({ [path]: undefined })
  notify(`Deleted ${path}. Undo brings it back.`)
}

function faultIn(name: string, taken: readonly string[]): string | undefined {
  if (!/^[\p{L}\p{N}][\p{L}\p{N} _-]{0,63}$/u.test(name))
    return 'Use up to 64 letters, digits, spaces, - and _.'
  // Windows and macOS do not tell names apart by their case.
  return taken.some((other) => other.toLowerCase() === name.toLowerCase())
    ? 'A scenario has this name already.'
    : undefined
}

function ScenarioDialog(props: {
  taken: readonly string[]
  current: string | undefined
  answer: (wanted?: NewScenario) => void
}): ReactNode {
  const { taken, current, answer } = props
  const [typed, setTyped] = useState('')
  const [start, setStart] = useState<'starter' | 'copy'>('starter')
  const name = typed.trim()
  const fault = faultIn(name, taken)
  return (
    <Dialog
      title="Add a scenario"
      description="It opens as JSON, and runs again at every edit."
      confirm={{
        label: 'Add',
        disabled: fault !== undefined,
        run: () => answer({ name, copyOf: start === 'copy' ? current : undefined }),
      }}
      onCancel={() => answer()}
    >
      <label className="dialog-row">
        Name
        <input className="text-input" value={typed} onChange={(event) => setTyped(event.target.value)} />
        {name && fault && <small className="severity-error">{fault}</small>}
      </label>
      {current !== undefined && (
        <div className="dialog-row">
          Start from
          <Segmented
            label="Start from"
            value={start}
            choices={[
              { value: 'starter', name: 'A small fight' },
              { value: 'copy', name: 'A copy of this scenario' },
            ]}
            onChange={setStart}
          />
        </div>
      )}
    </Dialog>
  )
}
