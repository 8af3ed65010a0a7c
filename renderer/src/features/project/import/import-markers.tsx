import { addSpots, readMarkersCsv, type CsvSpot } from '@drover/core/internal/editing'
import { coordinates, counted } from '@drover/core/internal/problems'
import { toLocal } from '@drover/core/internal/space'
import { useState, type ReactNode } from 'react'
import { commitChange, editableProject } from '../../../actions/level-edits.ts'
import { ask } from '../../../state/dialog.ts'
import { host, type Folder } from '../../../state/host/index.ts'
import { currentLevel } from '../../../state/level/level.ts'
import { bringIntoView } from '../../../state/view.ts'
import { Dialog } from '../../../widgets/dialogs/dialog.tsx'
import { Segmented } from '../../../widgets/segmented.tsx'

type List = 'markers' | 'spawns'

const ROWS_SHOWN = 5
const LISTS = [
  { value: 'markers', name: 'Markers' },
  { value: 'spawns', name: 'Spawns' },
] as const

export async function importMarkersFile(folder: Folder, fileName: string): Promise<void> {
  if (!editableProject())
    throw new Error(`${fileName} is a table of markers. First open a project that has no error.`)
  const spots = readMarkersCsv((await host.readFile(folder.path, fileName)) ?? new Uint8Array(), fileName)
  const list = await ask<List>((answer) => (
    <MarkersDialog fileName={fileName} spots={spots} answer={answer} />
  ))
  const project = editableProject()
  if (!list || !project) return
  if (!commitChange(addSpots(project, list, spots))) return
  const level = currentLevel()!
  bringIntoView(spots.map(({ position }) => toLocal(level.frame, position)))
}

function MarkersDialog(props: {
  fileName: string
  spots: readonly CsvSpot[]
  answer: (list?: List) => void
}): ReactNode {
  const { fileName, spots, answer } = props
  const [list, setList] = useState<List>('markers')
  return (
    <Dialog
      title={`Add ${fileName}`}
      description={`${counted(spots.length, 'position')}, taken to be in the game’s world coordinates.`}
      confirm={{ label: 'Add', run: () => answer(list) }}
      onCancel={() => answer()}
    >
      <ul className="marker-rows">
        {spots.slice(0, ROWS_SHOWN).map(({ id = 'Unnamed', position }, row) => (
          <li key={row}>
            <span className="spacer ellipsis">{id}</span>
            {coordinates(position)}
          </li>
        ))}
        {spots.length > ROWS_SHOWN && <li className="dim">and {spots.length - ROWS_SHOWN} more</li>}
      </ul>
      <div className="dialog-row">
        Add them as
        <Segmented label="Add them as" value={list} choices={LISTS} onChange={setList} />
      </div>
    </Dialog>
  )
}
