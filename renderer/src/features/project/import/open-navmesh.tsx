import { APPROXIMATE_SIGHT, isMmap, parseWindow, windowText } from '@drover/core/internal/bake/opened'
import { starterFiles, withServerFear, type ImportedNavMesh } from '@drover/core/internal/pipeline'
import { counted } from '@drover/core/internal/problems'
import { PROJECT_FILE, TUNING_FILE } from '@drover/core/internal/project'
import { AXES, type Axes } from '@drover/core/internal/space'
import { proxy } from 'comlink'
import { useCallback, useState, type ReactNode } from 'react'
import { ask } from '../../../state/dialog.ts'
import { documents, projectOf } from '../../../state/documents/index.ts'
import { engine } from '../../../state/engine.ts'
import { useStore } from '../../../state/hooks.ts'
import { host, type Folder } from '../../../state/host/index.ts'
import { hasLevel } from '../../../state/results/geometry.ts'
import { Dialog } from '../../../widgets/dialogs/dialog.tsx'
import { ProblemList } from '../../../widgets/problem-list.tsx'
import { Segmented } from '../../../widgets/segmented.tsx'
import { useOutcome } from '../../../widgets/use-outcome.ts'
import { loadProject } from '../open.ts'
import { mayLeaveProject } from '../save.ts'
import { applyImport, requireSoundProject } from './apply-import.ts'
import { UnitFields } from './unit-fields.tsx'
import './import.css'

type Place = 'new' | 'this'

interface Answer {
  readonly place: Place
  readonly opened: ImportedNavMesh
}

const choicesOf = <Value extends string>(values: readonly Value[]) =>
  values.map((value) => ({ value, name: value }))
const PLACES = [
  { value: 'new', name: 'A new project' },
  {
    value: 'this',
    name: 'This project',
    help: 'In its unit, in place of its own bake. Its map, markup and tuning stay.',
  },
] as const

/** Reads a navmesh that was baked elsewhere, and makes it the level. */
export async function openNavMeshFile(folder: Folder, fileName: string): Promise<void> {
  requireSoundProject()
  const siblings = await host.listFiles(folder.path)
  const answered = await ask<Answer>((answer) => (
    <NavMeshDialog folder={folder} fileName={fileName} siblings={siblings} answer={answer} />
  ))
  if (!answered) return

  const { place, opened } = answered
  const tuning = () => ({ [TUNING_FILE]: fearFor(place, opened).text })
  if (place === 'this') await applyImport(() => ({ ...opened, documents: tuning() }))
  else if (await mayLeaveProject()) {
    const files = { ...starterFiles(), ...opened.files, ...tuning(), [PROJECT_FILE]: opened.projectText }
    loadProject(
      { name: fileName.replace(/\.[^.]*$/, ''), folder: undefined },
      files,
      { bake: true, play: false },
      {},
    )
  }
}

function fearFor(place: Place, { server }: ImportedNavMesh): ReturnType<typeof withServerFear> {
  const own = place === 'this' ? (documents.files[TUNING_FILE] as string | undefined) : undefined
  return withServerFear(own ?? starterFiles()[TUNING_FILE]!, server)
}

interface Props {
  readonly folder: Folder
  readonly fileName: string
  readonly siblings: readonly string[]
  readonly answer: (answer?: Answer) => void
}

function NavMeshDialog({ folder, fileName, siblings, answer }: Props): ReactNode {
  const project = useStore(documents, projectOf)
  const ownText = useStore(documents, ({ files }) => files[PROJECT_FILE] as string | undefined)
  const [place, setPlace] = useState<Place>('new')
  const [worldUnitsPerYard, setWorldUnitsPerYard] = useState<number>()
  const [axes, setAxes] = useState<Axes>('y-up')
  const [typed, setTyped] = useState('')
  const needsWorld = place === 'new' && !isMmap(fileName)
  const lacksUnit = needsWorld && worldUnitsPerYard === undefined

  const open = useCallback(async () => {
    if (lacksUnit) return undefined
    const world = needsWorld && worldUnitsPerYard ? { worldUnitsPerYard, axes } : undefined
    const choice = { world, window: typed.trim() === '' ? undefined : parseWindow(typed) }
    const read = proxy((name: string) => host.readFile(folder.path, name))
    return engine().call((api) =>
      api.importNavMesh(place === 'this' ? ownText : undefined, fileName, siblings, read, choice),
    )
  }, [folder, fileName, siblings, ownText, place, needsWorld, lacksUnit, worldUnitsPerYard, axes, typed])
  const outcome = useOutcome('import', `Reading ${fileName}`, open)
  const opened = outcome?.status === 'done' ? outcome.value : undefined
  const status = lacksUnit ? 'Choose its unit to open it.' : 'Reading…'
  const lacksMap = place === 'new' || project?.maps.length === 0

  return (
    <Dialog
      title={`Open ${fileName}`}
      description="Validate, simulate and audit on a navmesh that was baked elsewhere."
      confirm={{ label: 'Open', disabled: !opened, run: () => answer(opened && { place, opened }) }}
      onCancel={() => answer()}
    >
      {hasLevel(project) && (
        <div className="dialog-row">
          Open it in
          <Segmented label="Open it in" value={place} choices={PLACES} onChange={setPlace} />
        </div>
      )}
      {needsWorld && (
        <div className="dialog-row">
          Unit
          <UnitFields unitsPerYard={worldUnitsPerYard} onChange={setWorldUnitsPerYard} />
          Game’s axes
          <Segmented label="Game’s axes" value={axes} choices={choicesOf(AXES)} onChange={setAxes} />
          <small>A .bin does not say what these are.</small>
        </div>
      )}
      <label className="dialog-row">
        Window of tiles
        <input
          className="text-input"
          aria-label="Window of tiles"
          placeholder="All, or as much as fits"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <small>The first and the last tile{opened && `. All of it is ${windowText(opened.extent)}`}.</small>
      </label>
      {outcome?.status !== 'failed' && (
        <p className="navmesh-size">
          {opened ? `${counted(opened.tiles, 'tile')}, ${counted(opened.polygons, 'polygon')}` : status}
        </p>
      )}
      <ProblemList
        problems={
          outcome?.status === 'failed'
            ? outcome.problems
            : [
                ...(opened ? [...opened.warnings, ...fearFor(place, opened).notes] : []),
                ...(lacksMap ? [APPROXIMATE_SIGHT] : []),
              ]
        }
      />
    </Dialog>
  )
}
