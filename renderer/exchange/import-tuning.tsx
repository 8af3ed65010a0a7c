// A tuning from a file, or a preset. Either shows its changes first, and is one step to undo.
import { describeChange, type Proposal } from '@drover/core/internal/importers'
import { counted } from '@drover/core/internal/problems'
import { TUNING_FILE, type FileSet } from '@drover/core/internal/project'
import { useCallback, useState, type ReactNode } from 'react'
import { Empty } from '../controls/callout.tsx'
import { ask } from '../dialogs/dialog-store.ts'
import { Dialog } from '../dialogs/dialog.tsx'
import { isDocument, useDocuments } from '../documents/index.ts'
import { engine } from '../engine/engine.ts'
import { host } from '../host/index.ts'
import { attempt, notify } from '../view/notices.ts'
import { ProblemList } from './problem-list.tsx'
import { useOutcome } from './use-outcome.ts'
import type { Lists } from './worker-api.ts'
import './exchange.css'

type Texts = Record<string, string>
type Answer = (proposal?: Proposal) => void

const lists = (): Promise<Lists> => engine().call((api) => api.exchangeLists())

function documentTexts(files: FileSet): Texts {
  const entries = Object.entries(files)
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => isDocument(entry[0])))
}

export async function importTuning(): Promise<void> {
  await attempt('The tuning was not imported', 'Nothing has changed.', async () => {
    const file = await host.chooseTuning((await lists()).tuningExtensions)
    if (!file) return
    const propose = (texts: Texts): Promise<Proposal> =>
      engine().call((api) => api.proposeTuning(texts, file.name, file.bytes))
    apply(
      await ask<Proposal>((answer) => (
        <ChangesDialog title={`Import ${file.name}`} propose={propose} answer={answer} />
      )),
    )
  })
}

export async function applyPreset(): Promise<void> {
  await attempt('No preset was applied', 'Nothing has changed.', async () => {
    const { presets } = await lists()
    apply(await ask<Proposal>((answer) => <PresetDialog presets={presets} answer={answer} />))
  })
}

function apply(proposal: Proposal | undefined): void {
  if (!proposal) return
  useDocuments.getState().write(proposal.documents)
  notify(`Changed ${counted(proposal.changes.length, 'value')}. Undo takes them all back.`)
}

function PresetDialog({ presets, answer }: { presets: Lists['presets']; answer: Answer }): ReactNode {
  const [chosen, setChosen] = useState(presets[0]!.name)
  const propose = useCallback(
    (texts: Texts) => engine().call((api) => api.proposePreset(chosen, texts)),
    [chosen],
  )
  return (
    <ChangesDialog title="Apply a preset" propose={propose} answer={answer}>
      <fieldset aria-label="Preset">
        {presets.map(({ name, title, help }) => (
          <label key={name} className="choice-card">
            <input type="radio" name="preset" checked={name === chosen} onChange={() => setChosen(name)} />
            {title}
            <small>{help}</small>
          </label>
        ))}
      </fieldset>
    </ChangesDialog>
  )
}

function ChangesDialog(props: {
  title: string
  propose: (texts: Texts) => Promise<Proposal>
  answer: Answer
  children?: ReactNode
}): ReactNode {
  const { title, propose, answer, children } = props
  // Another program may change a file while the dialog is open.
  const files = useDocuments((documents) => documents.files)
  const work = useCallback(() => propose(documentTexts(files)), [propose, files])
  const outcome = useOutcome('import', 'Working out the changes', work)
  const proposal = outcome?.status === 'done' ? outcome.value : undefined
  const count = proposal?.changes.length ?? 0
  return (
    <Dialog
      title={title}
      description="Nothing changes until you apply it. Your comments are kept."
      className="changes-dialog"
      confirm={{
        label: count > 0 ? `Apply ${counted(count, 'change')}` : 'Apply',
        disabled: count === 0,
        run: () => answer(proposal),
      }}
      onCancel={() => answer()}
    >
      {children}
      <ProblemList problems={outcome?.status === 'failed' ? outcome.problems : (proposal?.warnings ?? [])} />
      {outcome?.status !== 'failed' && (
        <div className="changes" tabIndex={0} role="group" aria-label="Changes">
          {proposal && count > 0 ? (
            <ChangeTable changes={proposal.changes} />
          ) : (
            <Empty>{proposal ? 'The project has these values already.' : 'Working out the changes…'}</Empty>
          )}
        </div>
      )}
    </Dialog>
  )
}

function ChangeTable({ changes }: Pick<Proposal, 'changes'>): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th>Setting</th>
          <th>Now</th>
          <th>After</th>
        </tr>
      </thead>
      <tbody>
        {changes.map((change) => {
          const { setting, before, after } = describeChange(change)
          return (
            <tr key={change.file + setting}>
              <td>
                {change.file !== TUNING_FILE && <span className="dim">{change.file}: </span>}
                {setting}
              </td>
              <td className="dim">{before}</td>
              <td>{after}</td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
