import { engine } from '../state/engine.ts'
import { watchFeed } from '../state/playback/on-show.ts'
import { FileRecording, recordingFiles, reviewAll } from '../state/playback/recording-file.ts'
import { addRecording, recordings } from '../state/playback/recordings.ts'
import { hasProject } from '../state/session.ts'
import { showPanel } from '../state/view.ts'

const TRACE_NAME = /\.(jsonl|ndjson|trace)$/i
const TEXT_NAME = /\.(csv|tsv|txt|log|json)$/i

/** Reviews them, and turns to the first. One that is open already is not added again. */
export function openRecordingFiles(files: readonly File[]): void {
  if (files.length === 0) return
  if (!hasProject())
    throw new Error(
      `${files[0]!.name} is a recording. First open the project of the level that it was made in.`,
    )
  const opened = files.map((file) => {
    const same = recordingFiles().find((other) => isSameFile(other.file, file))
    if (same) return same
    const recording = new FileRecording(file, freeName(file.name))
    addRecording(recording)
    return recording
  })
  reviewAll()
  watchFeed(opened[0]!)
  showPanel('recordings')
}

/** A game often writes each session to a file of the same name. */
function freeName(fileName: string): string {
  let name = fileName
  for (let copy = 2; recordings.all.some((other) => other.name === name); copy++)
    name = `${fileName} (${copy})`
  return name
}

const isSameFile = (a: File, b: File): boolean =>
  a.name === b.name && a.size === b.size && a.lastModified === b.lastModified

/** Whether dropped files are meant as recordings. A table may as well hold markers, so its header decides. */
export async function areRecordings(files: readonly File[]): Promise<boolean> {
  if (files.some(({ name }) => TRACE_NAME.test(name))) return true
  const texts = files.filter(({ name }) => TEXT_NAME.test(name))
  return (await Promise.all(texts.map((file) => engine().call((api) => api.isRecording(file))))).includes(
    true,
  )
}
