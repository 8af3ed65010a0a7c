// A tuning from a file, or a preset. Either shows its changes first, and is one step to undo.
import { describeChange, type Proposal } from '@drover/core/internal/importers'
import { counted } from '@drover/core/internal/problems'
import { TUNING_FILE } from '@drover/core/internal/project'
import { useCallback, useState, type ReactNode } from 'react'
import { attempt } from '../../../actions/attempt.ts'
import type { Lists } from '../../../engine/exchange-api.ts'
import { ask } from '../../../state/dialog.ts'
import { documents, textsOf } from '../../../state/documents/index.ts'
import { engine } from '../../../state/engine.ts'
import { useStudio } from '../../../state/hooks.ts'
import { host } from '../../../state/host/index.ts'
import { notify } from '../../../state/notices.ts'
import { Empty } from '../../../widgets/callout.tsx'
import { Dialog } from '../../../widgets/dialogs/dialog.tsx'
import { ProblemList } from '../../../widgets/problem-list.tsx'
import { useOutcome } from '../../../widgets/use-outcome.ts'
import './import.css'

type Texts = Record<string, string>
type Answer = (proposal?: Proposal) => void

const WAYS = [
  {
    name: 'merge',
    title: 'Change only what the file names',
    help: 'Your other values, sources, rules and behaviours stay.',
  },
  {
    name: 'replace',
    title: 'Replace',
    help: 'What the file leaves out is reset or removed; a CSV replaces only the priority table. The old tuning is kept as a variant.',
  },
]

const lists = (): Promise<Lists> => engine().call((api) => api.exchangeLists())

export async function importTuning(): Promise<void> {
  await attempt('The tuning was not imported', 'Nothing has changed.', async () => {
    const file = await host.chooseTuning((await lists()).tuningExtensions)
    if (file) await importTuningFile(file)
  })
}

export async function importTuningFile(file: { name: string; bytes: Uint8Array }): Promise<void> {
  apply(await ask<Proposal>((answer) => <ImportDialog file={file} answer={answer} />))
}

export async function applyPreset(): Promise<void> {
  await attempt('No preset was applied', 'Nothing has changed.', async () => {
    const { presets } = await lists()
    apply(await ask<Proposal>((answer) => <PresetDialog presets={presets} answer={answer} />))
  })
}

function apply(proposal: Proposal | undefined): void {
  if (!proposal) return
  documents.write(proposal.documents)
  notify(`Changed ${counted(proposal.changes.length, 'value')}. Undo takes them all back.`)
}

function ImportDialog({
  file,
  answer,
}: {
  file: { name: string; bytes: Uint8Array }
  answer: Answer
}): ReactNode {
  const [chosen, setChosen] = useState('merge')
  const propose = useCallback(
    (texts: Texts) =>
      engine().call((api) =>
        api.proposeTuning(texts, file.name, file.bytes, { replace: chosen === 'replace' }),
      ),
    [file, chosen],
  )
  return (
    <ChangesDialog title={`Import ${file.name}`} propose={propose} answer={answer}>
      <Choices label="How to import" choices={WAYS} chosen={chosen} onChoose={setChosen} />
    </ChangesDialog>
  )
}

function PresetDialog({ presets, answer }: { presets: Lists['presets']; answer: Answer }): ReactNode {
  const [chosen, setChosen] = useState(presets[0]!.name)
  const propose = useCallback(
    (texts: Texts) => engine().call((api) => api.proposePreset(chosen, texts)),
    [chosen],
  )
  return (
    <ChangesDialog title="Apply a preset" propose={propose} answer={answer}>
      <Choices label="Preset" choices={presets} chosen={chosen} onChoose={setChosen} />
    </ChangesDialog>
  )
}

function Choices(props: {
  label: string
  choices: Lists['presets']
  chosen: string
  onChoose: (name: string) => void
}): ReactNode {
  const { label, choices, chosen, onChoose } = props
  return (
    <fieldset aria-label={label}>
      {choices.map(({ name, title, help }) => (
        <label key={name} className="choice-card">
          <input type="radio" name={label} checked={name === chosen} onChange={() => onChoose(name)} />
          {title}
          <small>{help}</small>
        </label>
      ))}
    </fieldset>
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
  const files = useStudio(() => documents.files)
  const work = useCallback(() => propose(textsOf(files)), [propose, files])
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
      {proposal?.backup && <p className="dim">The old tuning will be kept as {proposal.backup}.</p>}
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
