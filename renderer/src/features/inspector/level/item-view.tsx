import { pathOf, type Item } from '@drover/core/internal/editing'
import { figure } from '@drover/core/internal/problems'
import {
  doorSchema,
  mapSchema,
  markupShape,
  pieceSchema,
  PROJECT_FILE,
  worldSchema,
  type MapEntry,
  type Project,
} from '@drover/core/internal/project'
import { describeSettings, type SettingField } from '@drover/core/internal/settings'
import { subtract } from '@drover/core/internal/space'
import type { ReactNode } from 'react'
import { rename } from '../../../actions/item-actions.ts'
import { editLevel } from '../../../actions/level-edits.ts'
import { renameEverywhere } from '../../../actions/named.ts'
import { useStudio } from '../../../state/hooks.ts'
import { editor } from '../../../state/level/editor.ts'
import { mapped } from '../../../state/results/geometry.ts'
import { results } from '../../../state/results/results.ts'
import { boundsOfParts } from '../../../viewport/pick-surface.ts'
import { Callout } from '../../../widgets/callout.tsx'
import { Facts, Section } from '../../../widgets/forms/document-form.tsx'
import { NameField } from '../../../widgets/forms/field-rows.tsx'
import { SettingsForm } from '../../../widgets/forms/settings-form.tsx'
import { AgentsField, AreaField, HandleFields, RouteEnds, type ItemProps } from './fields.tsx'

const STARTING_ROUTE_YARDS = 100
const WORLD_FIELDS = describeSettings(worldSchema)
const markupFields = (list: keyof typeof markupShape) => describeSettings(markupShape[list].unwrap().element)

function fieldsOf(project: Project, { list, index }: Item): SettingField[] {
  const without = (fields: SettingField[], ...keys: string[]) =>
    fields.filter(({ key }) => !keys.includes(key))
  if (list === 'bounds') return []
  if (list === 'doors') return describeSettings(doorSchema)
  if (list === 'maps')
    return without(
      describeSettings(mapSchema),
      ...(project.maps[index]!.heightmap ? ['up', 'unitsPerYard'] : ['heightmap']),
    )
  if (list === 'pieces')
    return without(
      describeSettings(pieceSchema),
      project.pieces[index]!.shape === 'stairs' ? '' : 'stepYards',
    )
  return markupFields(list)
}

/** Every setting of one item. */
export function ItemView({ project, item }: ItemProps): ReactNode {
  const { list, index } = item
  const entry = list === 'bounds' ? undefined : project[list][index]
  const area = list === 'areaVolumes' || list === 'links' ? project[list][index]!.area : undefined
  const { slopeDegrees, climbYards } = project.agents[0]!
  const optional = {
    slopeDegrees,
    climbYards,
    maxYards: STARTING_ROUTE_YARDS,
    unitsPerYard: project.world.worldUnitsPerYard,
  }
  const hasAgents = !['maps', 'pieces', 'doors', 'zones', 'bounds'].includes(list)
  const handles = <HandleFields project={project} item={item} />
  const hasOutline = entry && 'outline' in entry
  return (
    <>
      {list === 'maps' && <MapFacts index={index} map={project.maps[index]!} />}
      {entry && 'id' in entry && (
        <NameField title="Name" name={entry.id} onRename={(name) => rename(item, entry.id, name)} />
      )}
      {list === 'routes' && <RouteEnds project={project} item={item} route={project.routes[index]!} />}
      {!hasOutline && handles}
      {(list === 'areaVolumes' || list === 'links') && (
        <AreaField project={project} item={item} area={area} />
      )}
      {entry && hasAgents && (
        <AgentsField project={project} item={item} agents={'agents' in entry ? entry.agents : undefined} />
      )}
      {list === 'maps' && <CarrySwitch />}
      <SettingsForm
        file={PROJECT_FILE}
        path={pathOf(item)}
        fields={fieldsOf(project, item)}
        optional={optional}
        edit={editLevel}
      />
      {area !== undefined && <AreaSettings project={project} area={area} />}
      {hasOutline && <Section title="Outline">{handles}</Section>}
      {(list === 'maps' || list === 'pieces') && (
        <Section title="World">
          {list === 'pieces' && <CarrySwitch />}
          <SettingsForm file={PROJECT_FILE} path={['world']} fields={WORLD_FIELDS} edit={editLevel} />
        </Section>
      )}
    </>
  )
}

function MapFacts({ index, map: { file, scene } }: { index: number; map: MapEntry }): ReactNode {
  const note = useStudio(() => mapped.value?.notes.find((each) => each.file === file))
  const geometry = useStudio(() => results.geometry)
  const bounds = geometry && boundsOfParts(geometry, (part) => part.list === 'maps' && part.index === index)
  const size = bounds && subtract(bounds.max, bounds.min).map((yards) => figure(yards, 1))
  const end = geometry?.mapEnds[index]
  return (
    <>
      <Facts
        facts={{
          File: file,
          Scene: scene ?? (note && 'its default one'),
          Triangles: end && figure(end - (geometry.mapEnds[index - 1] ?? 0)),
          Size: size && `${size[0]!} × ${size[2]!} yd, ${size[1]!} yd high`,
        }}
      />
      {note && scene === undefined && (
        <Callout severity="warning">{note.message} To choose another, import the file again.</Callout>
      )}
    </>
  )
}

function CarrySwitch(): ReactNode {
  const carries = useStudio(() => editor.carries)
  return (
    <div className="setting">
      <span>Carry along</span>
      <input
        type="checkbox"
        aria-label="Carry along"
        checked={carries}
        onChange={(event) => editor.set({ carries: event.target.checked })}
      />
      <small>
        Markup and actors keep their spots on the map when its scale or axes change. Off, they keep their
        coordinates.
      </small>
    </div>
  )
}

function AreaSettings({ project, area }: { project: Project; area: string }): ReactNode {
  const path = ['areas', project.areas.findIndex(({ id }) => id === area)]
  return (
    <Section title="Its area" help="Shared by every volume and link of this area.">
      <NameField
        title="Area name"
        name={area}
        onRename={(name) => renameEverywhere({ kind: 'area', name: area }, name)}
      />
      <SettingsForm file={PROJECT_FILE} path={path} fields={markupFields('areas')} />
    </Section>
  )
}
