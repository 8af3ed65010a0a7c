import type { Problem } from '@drover/core/internal/problems'
import type { ExportTarget } from '@drover/core/internal/project'
import { proxy } from 'comlink'
import { useCallback, useState, type ReactNode } from 'react'
import type { Lists, Rendered } from '../../engine/exchange-api.ts'
import { documents, projectOf, tuningOf } from '../../state/documents/index.ts'
import { engineFor } from '../../state/engine.ts'
import { useList, useStore } from '../../state/hooks.ts'
import { host } from '../../state/host/index.ts'
import type { Job } from '../../state/jobs.ts'
import { problemsOf } from '../../state/problems-of.ts'
import { Empty } from '../../widgets/callout.tsx'
import { Dialog } from '../../widgets/dialogs/dialog.tsx'
import { ProblemList } from '../../widgets/problem-list.tsx'
import { useOutcome } from '../../widgets/use-outcome.ts'
import { ExportFields, FormatList } from './export-fields.tsx'
import { ExportPreview } from './export-preview.tsx'
import {
  chooseDestination,
  faultsInText,
  locateDestination,
  writeExport,
  type Draft,
} from './export-steps.ts'
import './export.css'

interface Props {
  readonly exporters: Lists['exporters']
  readonly close: () => void
}

export function ExportDialog({ exporters, close }: Props): ReactNode {
  // Another program may change a file while the dialog is open.
  const project = useStore(documents, projectOf)!
  const tuning = useStore(documents, tuningOf)!
  const unreadable = useList(() => faultsInText(documents))
  const [draft, setDraft] = useState<Draft>({ format: exporters[0]!.format })
  const [failure, setFailure] = useState<readonly Problem[]>([])
  const exporter = exporters.find(({ format }) => format === draft.format)!
  const { defaultFileName, mainFile } = exporter

  const render = useCallback(
    (job: Job, { destination, ...chosen } = draft): Promise<Rendered> => {
      const file = { fileName: destination?.name ?? defaultFileName, existing: destination?.contents }
      const readBeside = destination && proxy((name: string) => host.readExport(destination.path, name))
      return engineFor(job).call((api) =>
        api.export(job.id, { ...chosen, ...file, project, tuning }, readBeside),
      )
    },
    [draft, defaultFileName, project, tuning],
  )
  const outcome = useOutcome('export', 'Preparing the export', render)
  const rendered = outcome?.status === 'done' && unreadable.length === 0 ? outcome.value : undefined
  const hasFiles = rendered !== undefined && Object.keys(rendered.files).length > 0
  const faults = outcome?.status === 'failed' ? outcome.problems : unreadable

  /** A failure is told here, since another dialog would take this one's place. */
  function step(work: () => Promise<void>): void {
    setFailure([])
    work().catch((error: unknown) => setFailure(problemsOf(error)))
  }

  async function choose(): Promise<Draft | undefined> {
    const destination = await chooseDestination(
      exporter.title,
      draft.destination?.path ?? defaultFileName,
      mainFile,
    )
    return destination && { ...draft, destination }
  }

  async function confirm(): Promise<void> {
    const ready = draft.destination ? draft : await choose()
    if (!ready) return
    // A file that was only just found there is shown as a diff first.
    if (ready !== draft && ready.destination?.contents) setDraft(ready)
    else if (await writeExport(exporter.title, ready, render, setDraft)) close()
  }

  async function takeUp({ out, ...target }: ExportTarget): Promise<void> {
    const destination = await locateDestination(
      out,
      exporters.find(({ format }) => format === target.format)!.mainFile,
    )
    if (destination) setDraft({ ...target, destination })
  }

  return (
    <Dialog
      title="Export"
      description="From the project as it is now, saved or not."
      className="export-dialog"
      confirm={{
        label: !draft.destination ? 'Export…' : draft.destination.contents ? 'Write the changes' : 'Export',
        disabled: !hasFiles,
        run: () => step(confirm),
      }}
      onCancel={close}
    >
      <div className="export-columns">
        <FormatList
          exporters={exporters}
          targets={project.exports}
          draft={draft}
          onFormat={(format) => {
            setFailure([])
            setDraft({ format })
          }}
          onTarget={(target) => step(() => takeUp(target))}
        />
        <div className="export-details">
          <ExportFields
            exporter={exporter}
            draft={draft}
            onChange={setDraft}
            onChoose={() => step(async () => setDraft((await choose()) ?? draft))}
          />
          <ProblemList problems={[...failure, ...faults, ...(rendered?.warnings ?? [])]} />
          {(draft.allowBrokenRules ?? faults[0]?.code === 'broken-rule') && (
            <label className="export-override">
              <input
                type="checkbox"
                checked={draft.allowBrokenRules ?? false}
                onChange={(event) =>
                  setDraft({ ...draft, allowBrokenRules: event.target.checked || undefined })
                }
              />
              Export this tuning even though it breaks a rule
            </label>
          )}
          {hasFiles ? (
            <ExportPreview rendered={rendered} existing={draft.destination?.contents} />
          ) : (
            <div className="export-preview">
              <Empty>
                {outcome ? 'There is nothing to export until that is mended.' : 'Preparing the export…'}
              </Empty>
            </div>
          )}
        </div>
      </div>
    </Dialog>
  )
}
