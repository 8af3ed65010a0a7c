import { centreOf, moveItems, pathOf, type Item } from '@drover/core/internal/editing'
import { counted } from '@drover/core/internal/problems'
import { objectSchema, PROJECT_FILE, type Project } from '@drover/core/internal/project'
import { describeSettings } from '@drover/core/internal/settings'
import { subtract, toLocal, toShownWorld } from '@drover/core/internal/space'
import type { ReactNode } from 'react'
import { changeObjects } from '../../../actions/item-actions.ts'
import { commitEdits } from '../../../actions/level-edits.ts'
import { useStudio } from '../../../state/hooks.ts'
import { KINDS, objectTitle } from '../../../state/level/kinds.ts'
import { currentLevel, type Level } from '../../../state/level/level.ts'
import { keyOf, selectedItems, selectTargets, targetOf } from '../../../state/level/targets.ts'
import type { Target } from '../../../state/view.ts'
import { Empty } from '../../../widgets/callout.tsx'
import { CommandButton } from '../../../widgets/command-button.tsx'
import { DocumentForm, Facts } from '../../../widgets/forms/document-form.tsx'
import { PositionField } from '../../../widgets/forms/field-rows.tsx'
import { TitleBar } from '../title-bar.tsx'
import { ItemView } from './item-view.tsx'
import './inspector.css'

const OBJECT_FIELDS = describeSettings(objectSchema)

/** The inspector for what is selected in the level. */
export function LevelView({ targets }: { targets: readonly Target[] }): ReactNode {
  const level = useStudio(currentLevel)
  const items = level ? selectedItems(level, targets) : []
  const objects = targets.filter(({ id, object }) => object !== undefined && level?.project.maps[Number(id)])
  const [item] = items
  if (!level || items.length + objects.length === 0)
    return <Empty>That is not here now. Select something else.</Empty>
  if (!item) return <ObjectsView project={level.project} targets={objects} />

  const title = items.length > 1 ? counted(items.length, 'item') : KINDS[item.list].name
  return (
    <>
      <TitleBar title={title} file={PROJECT_FILE} path={pathOf(item)}>
        <CommandButton command="duplicate" />
        <CommandButton command="delete" />
      </TitleBar>
      <DocumentForm file={PROJECT_FILE}>
        {items.length > 1 ? (
          <ItemsView level={level} items={items} />
        ) : (
          <ItemView key={keyOf(targetOf(level.project, item))} project={level.project} item={item} />
        )}
      </DocumentForm>
    </>
  )
}

function ItemsView({
  level: { project, frame },
  items,
}: {
  level: Level
  items: readonly Item[]
}): ReactNode {
  const counts = [...Map.groupBy(items, ({ list }) => KINDS[list].plural)].map(
    ([kind, each]) => [kind, each.length] as const,
  )
  const centre = centreOf(project, items)
  return (
    <>
      <Facts facts={Object.fromEntries(counts)} />
      {centre && (
        <PositionField
          title="Centre"
          position={toShownWorld(frame, toLocal(frame, centre))}
          unitsPerYard={frame.worldUnitsPerYard}
          onChange={(to, gesture) => commitEdits(moveItems(project, items, subtract(to, centre)), gesture)}
        />
      )}
    </>
  )
}

function ObjectsView({ project, targets }: { project: Project; targets: readonly Target[] }): ReactNode {
  const { id, object } = targets[0]!
  const settings = targets.map(
    (target) =>
      project.maps[Number(target.id)]!.objects.findLast(({ name }) => name === target.object) ??
      objectSchema.parse({ name: '' }),
  )
  const title = targets.length > 1 ? counted(targets.length, 'object') : objectTitle(object!)
  return (
    <>
      <TitleBar title={title} file={PROJECT_FILE} path={['maps', Number(id), 'objects']}>
        <button className="button" onClick={() => selectTargets([{ list: 'maps', id }])}>
          Select its map
        </button>
      </TitleBar>
      <DocumentForm file={PROJECT_FILE}>
        {OBJECT_FIELDS.map(({ key, title, help }) => {
          const on = settings.filter((each) => Reflect.get(each, key) === true).length
          return (
            <div key={key} className="setting">
              <span>{title}</span>
              <input
                type="checkbox"
                aria-label={title}
                checked={on === settings.length}
                ref={(box) => {
                  if (box) box.indeterminate = on > 0 && on < settings.length
                }}
                onChange={(event) => changeObjects(targets, { [key]: event.target.checked })}
              />
              <small>{help}</small>
            </div>
          )
        })}
      </DocumentForm>
    </>
  )
}
