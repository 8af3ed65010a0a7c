// The files that maps were imported from are watched for as long as the project stays open.
import { otherScenesWarning } from '@drover/core/internal/map'
import { reimportMap, type MapPreview } from '@drover/core/internal/pipeline'
import { DroverError, messageOf } from '@drover/core/internal/problems'
import { documents, projectOf } from '../../../state/documents/index.ts'
import { host, type Folder } from '../../../state/host/index.ts'
import { notify } from '../../../state/notices.ts'
import { readProjectFile, session } from '../../../state/session.ts'
import { applyImport, requireSoundProject } from './apply-import.ts'
import { readMapSource } from './read-source.ts'

interface Source {
  readonly folder: string
  readonly fileName: string
  /** With its companions. */
  readonly paths: readonly string[]
  /** The project's copy. */
  readonly mapFile: string
}

let sources: Source[] = []
/** One export may change several, and reading one would cancel the reading of another. */
let reimports = Promise.resolve()

session.watch(({ project }, before) => {
  if (project?.id !== before.project?.id && sources.length > 0) void host.watchSources((sources = []))
})

const mapsNow = () => projectOf(documents)?.maps ?? []

export function watchSource(
  folder: Folder['path'],
  { fileName, files }: MapPreview,
  mapIndex: number,
): Promise<void> {
  const source = { folder, fileName, paths: Object.keys(files), mapFile: mapsNow().at(mapIndex)!.file }
  // A change that is on its way names its source by index, so none may move.
  const index = sources.findIndex(({ mapFile }) => mapFile === source.mapFile)
  sources = index < 0 ? [...sources, source] : sources.with(index, source)
  return host.watchSources(sources)
}

export function reimportSource(sourceIndex: number): void {
  const source = sources[sourceIndex]
  if (source) reimports = reimports.then(() => reimport(source))
}

async function reimport(source: Source): Promise<void> {
  const { folder, fileName, mapFile } = source
  const isWatched = (): boolean =>
    sources.some((each) => each.folder === folder && each.fileName === fileName && each.mapFile === mapFile)
  // The user may put another map in its place at any time.
  const indexNow = (): number => (isWatched() ? mapsNow().findIndex(({ file }) => file === mapFile) : -1)
  if (indexNow() < 0) return
  try {
    const { scene } = mapsNow()[indexNow()]!
    const outcome = await readMapSource(fileName, (path) => host.readFile(folder, path), {
      kind: 'reimport',
      scene,
    })
    if (outcome.status === 'failed') throw new DroverError(outcome.problems)
    const index = indexNow()
    if (outcome.status !== 'done' || index < 0) return
    requireSoundProject()
    await applyImport((text) => reimportMap(text, index, outcome.value, readProjectFile), {
      way: 'update',
      index,
      preview: outcome.value,
    })
    await watchSource(folder, outcome.value, index)
    const warning = scene === undefined && otherScenesWarning(fileName, outcome.value.mesh)
    notify(`${fileName} changed, and was imported again.${warning ? ` ${warning.message}` : ''}`)
  } catch (error) {
    notify(`${fileName} changed, and was not imported again. ${messageOf(error)}`)
  }
}
