// The rows of an item's form that are more than a number, a switch or a choice.
import { freeId, handlesOf, moveHandle, pathOf, type Item } from '@drover/core/internal/editing'
import type { Project, Route } from '@drover/core/internal/project'
import type { ReactNode } from 'react'
import { commitEdits } from '../../../actions/level-edits.ts'
import { PositionField, Row } from '../../../widgets/forms/field-rows.tsx'
import { Select } from '../../../widgets/select.tsx'

export interface ItemProps {
  readonly project: Project
  readonly item: Item
}

const HANDLE_TITLES: Record<string, string> = {
  position: 'Position',
  from: 'From',
  to: 'To',
  min: 'Corner',
  max: 'Opposite',
}

const set = (item: Item, key: string, value: unknown): boolean =>
  commitEdits([{ path: [...pathOf(item), key], value }])

export function HandleFields({ project, item }: ItemProps): ReactNode {
  return handlesOf(project, item).map((handle) => {
    const key = handle.path.at(-1)!
    return (
      <PositionField
        key={key}
        title={typeof key === 'number' ? `Corner ${key + 1}` : HANDLE_TITLES[key]!}
        position={handle.position}
        unitsPerYard={project.world.worldUnitsPerYard}
        onChange={(to, gesture) => commitEdits(moveHandle(project, handle, to), gesture)}
      />
    )
  })
}

export function RouteEnds({ project, item, route }: ItemProps & { route: Route }): ReactNode {
  const spots = [...project.spawns, ...project.markers]
  const positionOf = (end: Route['from']) => spots.find(({ id }) => id === end)?.position ?? end
  return (['from', 'to'] as const).map((end) => {
    const [title, value] = [end === 'from' ? 'Starts at' : 'Ends at', route[end]]
    return (
      <Row key={end} title={title}>
        <Select
          label={title}
          value={typeof value === 'string' ? value : ''}
          choices={['', ...spots.map(({ id }) => id)]}
          nameOf={(id) => id || 'A position'}
          onChange={(id) => set(item, end, id || positionOf(value))}
        />
      </Row>
    )
  })
}

/** A link may have no area. */
export function AreaField({ project, item, area }: ItemProps & { area: string | undefined }): ReactNode {
  const ids = project.areas.map(({ id }) => id)
  function addArea(): void {
    const id = freeId('area', new Set(ids))
    commitEdits([
      { path: ['areas', ids.length], value: { id } },
      { path: [...pathOf(item), 'area'], value: id },
    ])
  }
  return (
    <Row title="Area">
      <div>
        <Select
          label="Area"
          value={area ?? ''}
          choices={item.list === 'links' ? ['', ...ids] : ids}
          nameOf={(id) => id || 'Plain ground'}
          onChange={(id) => set(item, 'area', id || undefined)}
        />
        <button className="button" onClick={addArea}>
          New area
        </button>
      </div>
    </Row>
  )
}

export function AgentsField({
  project,
  item,
  agents,
}: ItemProps & { agents: readonly string[] | undefined }): ReactNode {
  const all = project.agents.map(({ id }) => id)
  const chosen = agents ?? all
  function toggle(id: string): void {
    const next = all.filter((each) => chosen.includes(each) !== (each === id))
    set(item, 'agents', next.length === all.length ? undefined : next)
  }
  return (
    all.length > 1 && (
      <Row title="Agents">
        <div className="wraps">
          {all.map((id) => (
            <label key={id}>
              <input
                type="checkbox"
                checked={chosen.includes(id)}
                disabled={chosen.length === 1 && chosen[0] === id}
                onChange={() => toggle(id)}
              />
              {id}
            </label>
          ))}
        </div>
      </Row>
    )
  )
}
