// What the Export dialog asks of the host.
import { isProjectFile, rememberTarget } from '@drover/core/internal/exporters'
import { DroverError, type Problem } from '@drover/core/internal/problems'
import { PROJECT_FILE, TUNING_FILE, type ExportTarget, type Project } from '@drover/core/internal/project'
import { sameBytes } from '@drover/core/internal/settings'
import type { ExportDestination } from '../../../../preload/host.ts'
import type { Rendered } from '../../engine/exchange-api.ts'
import type { Documents } from '../../state/documents/document-store.ts'
import { documents, projectOf } from '../../state/documents/index.ts'
import { host } from '../../state/host/index.ts'
import { runJob, type Job } from '../../state/jobs.ts'
import { notify } from '../../state/notices.ts'
import { bakeProject, needsBake } from '../../state/results/navmesh.ts'
import { session } from '../../state/session.ts'

/** An export as the user has set it up so far. */
export interface Draft extends Omit<ExportTarget, 'out'> {
  readonly destination?: ExportDestination
  readonly allowBrokenRules?: boolean
}

const projectFolder = (): string | undefined => session.project?.folder?.path

export async function chooseDestination(
  title: string,
  suggestion: string,
  mainFile: string | undefined,
): Promise<ExportDestination | undefined> {
  return host.chooseExport(`Export: ${title}`, suggestion, projectFolder(), mainFile)
}

export async function locateDestination(
  out: string,
  mainFile: string | undefined,
): Promise<ExportDestination | undefined> {
  const folder = projectFolder()
  if (folder !== undefined) return host.locateExport(folder, out, mainFile)
  throw new DroverError({
    code: 'not-saved',
    message: 'This file is named from a project that has no folder yet.',
    remedy: 'Save the project first.',
  })
}

/** Whether the files were written. */
export async function writeExport(
  title: string,
  draft: Draft,
  render: (job: Job, draft: Draft) => Promise<Rendered>,
  onChangedOnDisk: (draft: Draft) => void,
): Promise<boolean> {
  const { destination: shown, format, references, mapId } = draft
  const project = projectOf(documents)!
  const { path, name, out, contents } = shown!
  if (out !== undefined) refuseProjectFile(project, out)

  const outcome = await runJob('export', 'Exporting', (job) => render(job, draft))
  if (outcome.status === 'failed') throw new DroverError(outcome.problems)
  if (outcome.status !== 'done') return false

  // Other keys of a server's file come from what was read, and must not undo an edit made since.
  const now = await host.readExport(path, name)
  if (!sameBytes(now ?? new Uint8Array(), contents ?? new Uint8Array())) {
    onChangedOnDisk({ ...draft, destination: { ...shown!, contents: now } })
    throw new DroverError({
      code: 'changed-on-disk',
      message: 'The file has changed since it was read.',
      remedy: 'Look over the changes again.',
    })
  }
  const place = await host.writeExport(path, outcome.value.files)

  const { files, write } = documents
  if (out !== undefined)
    write({
      [PROJECT_FILE]: rememberTarget(files[PROJECT_FILE] as string, project, {
        format,
        out,
        references,
        mapId,
      }),
    })
  // The export has baked the present settings, so the viewport should show the same.
  if (outcome.value.usedNavmesh && needsBake()) void bakeProject()
  notify(`Exported ${title} to ${place}`)
  return true
}

function refuseProjectFile(project: Project, file: string): void {
  if (!isProjectFile(project, file)) return
  throw new DroverError({
    code: 'already-exists',
    file,
    message: "This is one of the project's own files, and would be lost.",
    remedy: 'Choose another name.',
  })
}

/** The last good value is not what the user sees, so while there are any of these it must not leave the studio. */
export const faultsInText = ({ parsed }: Documents): Problem[] =>
  [PROJECT_FILE, TUNING_FILE].flatMap((file) => parsed[file]?.problems ?? [])
