import { PROJECT_FILE, TUNING_FILE } from '@drover/core/internal/project'
import { useState, type ReactNode } from 'react'
import { ask } from '../dialogs/dialog-store.ts'
import { Dialog } from '../dialogs/dialog.tsx'
import { showFailure } from '../dialogs/prompts.tsx'
import { projectOf, tuningOf, useDocuments } from '../documents/index.ts'
import { bakeProject } from '../engine/derive.ts'
import { engine, engineFor } from '../engine/engine.ts'
import { runJob } from '../engine/jobs.ts'
import { needsBake, useResults } from '../engine/results.ts'
import { host } from '../host/index.ts'
import { attempt, notify } from '../view/notices.ts'

interface Format {
  readonly format: string
  readonly title: string
  readonly help: string
}

const FAILURE = 'Nothing was exported'

export async function exportProject(): Promise<void> {
  const documents = useDocuments.getState()
  // The last good value is not what the user sees, so it must not leave the studio.
  const faults = [PROJECT_FILE, TUNING_FILE].flatMap((file) => documents.parsed[file]!.problems)
  if (faults.length > 0) return showFailure(FAILURE, 'Mend the text first.', faults)

  await attempt(FAILURE, 'Export again once the cause is mended.', async () => {
    const { exporters } = await engine().call((api) => api.formats())
    const chosen = await ask<Format>((answer) => <ExportDialog formats={exporters} answer={answer} />)
    if (chosen) await exportAs(chosen)
  })
}

async function exportAs({ format, title }: Format): Promise<void> {
  const documents = useDocuments.getState()
  const [project, tuning] = [projectOf(documents)!, tuningOf(documents)!]
  const outcome = await runJob('export', 'Exporting', (job) =>
    engineFor(job).call((api) => api.export(job.id, format, project, tuning)),
  )
  if (outcome.status === 'failed')
    await showFailure(FAILURE, 'Export again once the cause is mended.', outcome.problems)
  if (outcome.status !== 'done') return

  const { files, usedNavmesh } = outcome.value
  // The export has baked the present settings, so the viewport should show the same.
  if (usedNavmesh && needsBake(useResults.getState(), project)) void bakeProject()
  const place = await host.exportFiles(`Export: ${title}`, files)
  if (place !== undefined) notify(`Exported ${title} to ${place}`)
}

function ExportDialog({
  formats,
  answer,
}: {
  formats: readonly Format[]
  answer: (format?: Format) => void
}): ReactNode {
  const [chosen, setChosen] = useState(formats[0])
  return (
    <Dialog
      title="Export"
      description="From the project as it is now, saved or not."
      confirm={{ label: 'Export…', run: () => answer(chosen) }}
      onCancel={() => answer()}
    >
      <fieldset aria-label="Format">
        {formats.map((format) => (
          <label key={format.format} className="choice-card">
            <input
              type="radio"
              name="format"
              checked={format === chosen}
              onChange={() => setChosen(format)}
            />
            {format.title}
            <small>{format.help}</small>
          </label>
        ))}
      </fieldset>
    </Dialog>
  )
}
