import {
  isHeightmap,
  mapSizeYards,
  proposeImport,
  scaledByMeasure,
  type ImportChoice,
  type MapPreview,
} from '@drover/core/internal/pipeline'
import { counted, figure } from '@drover/core/internal/problems'
import { agentSchema, type Project } from '@drover/core/internal/project'
import { lazy, Suspense, useMemo, useState, type ReactNode } from 'react'
import { hasLevel } from '../../../state/results/geometry.ts'
import { Callout } from '../../../widgets/callout.tsx'
import { Dialog } from '../../../widgets/dialogs/dialog.tsx'
import { Segmented } from '../../../widgets/segmented.tsx'
import { ChoiceFields } from './choice-fields.tsx'
import { SceneField, useScene } from './scene-field.tsx'
import './import.css'

const MapPicture = lazy(() => import('./map-picture.tsx'))

const WAYS = {
  update: { name: 'Update', button: 'Update the map' },
  add: { name: 'Add beside', button: 'Add the map' },
  replace: { name: 'Replace', button: 'Replace the map' },
}
const STARTING_HEIGHTMAP = { widthYards: 200, depthYards: 200, heightYards: 20 }

type Way = keyof typeof WAYS

export interface ImportAnswer {
  readonly way: Way
  readonly preview: MapPreview
  readonly choice: ImportChoice
}

interface Props {
  /** The map in the scene that the dialog opens with. */
  readonly first: MapPreview
  readonly project: Project | undefined
  readonly answer: (answer?: ImportAnswer) => void
}

/** The index of the project's map that came from a file of this name, or -1. */
export const namesakeOf = (project: Project | undefined, { fileName }: MapPreview): number =>
  project?.maps.findIndex(({ file }) => file.split('/').at(-1) === fileName) ?? -1

export function ImportDialog({ first, project, answer }: Props): ReactNode {
  const scene = useScene(first)
  const { preview } = scene
  const proposal = useMemo(() => proposeImport(preview), [preview])
  const namesake = project?.maps[namesakeOf(project, preview)]
  const offered = {
    update: namesake !== undefined,
    add: hasLevel(project),
    replace: !hasLevel(project) || project!.maps.length > 0,
  }
  const ways = (Object.keys(WAYS) as Way[]).filter((each) => offered[each])
  const [way, setWay] = useState(ways[0]!)
  const [kept] = useState(
    () =>
      namesake && {
        ...namesake,
        worldUnitsPerYard: namesake.unitsPerYard ?? project.world.worldUnitsPerYard,
      },
  )
  const [chosen, setChosen] = useState<ImportChoice>({
    worldUnitsPerYard: proposal.unitsPerYard.value,
    up: proposal.up.value,
    ...(isHeightmap(preview) && { heightmap: STARTING_HEIGHTMAP }),
  })

  const choice = way === 'update' ? kept! : chosen
  const companions = Object.keys(preview.files).filter((path) => path !== preview.fileName)
  const { width, depth, height } = mapSizeYards(preview, choice)
  const { worldUnitsPerYard } = way === 'replace' || !project ? choice : project.world
  const inGame = (yards: number): string => figure(yards * worldUnitsPerYard, 1)
  return (
    <Dialog
      title={`Import ${preview.fileName}`}
      description={`${counted(preview.triangles, 'triangle')}${companions.length ? `, with ${companions.join(', ')}` : ''}. The project keeps its own copy.`}
      className="import-dialog"
      confirm={{
        label: hasLevel(project) ? WAYS[way].button : 'Import',
        disabled: !scene.isRead,
        run: () => answer({ way, preview, choice }),
      }}
      onCancel={() => answer()}
    >
      <div className="import-columns">
        <div className="import-choices">
          {ways.length > 1 && (
            <div className="dialog-row">
              In this project
              <Segmented
                label="In this project"
                value={way}
                choices={ways.map((value) => ({ value, name: WAYS[value].name }))}
                onChange={setWay}
              />
            </div>
          )}
          <SceneField scene={scene} />
          {way === 'update' ? (
            <Callout severity="note">
              This takes the place of {namesake!.file}. Its scale, its placement and all markup stay.
            </Callout>
          ) : (
            <ChoiceFields
              choice={chosen}
              proposal={proposal}
              setsWorld={way === 'replace'}
              onChange={setChosen}
            />
          )}
          {way === 'replace' && hasLevel(project) && (
            <Callout severity="warning">
              This replaces {project!.maps.map(({ file }) => file).join(', ')} and sets the world’s scale. If
              it is the same map, markup and actors keep their spots on it. Otherwise they keep their
              coordinates, which may not lie on the new map.
            </Callout>
          )}
        </div>
        <div className="import-picture">
          <Suspense>
            <MapPicture
              preview={preview}
              choice={choice}
              agent={project?.agents[0] ?? agentSchema.parse({})}
              onMeasure={
                way === 'update'
                  ? undefined
                  : (measured, known) => setChosen(scaledByMeasure(chosen, measured, known))
              }
            />
          </Suspense>
          <output className="map-size" aria-label="Size">
            {figure(width, 1)} × {figure(depth, 1)} yd, {figure(height, 1)} yd high
          </output>
          <output className="dim" aria-label="Size in the game’s units">
            {inGame(width)} × {inGame(depth)}, {inGame(height)} high, in the game’s units
          </output>
        </div>
      </div>
    </Dialog>
  )
}
