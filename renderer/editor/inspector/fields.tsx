// The rows of an item's form that are more than a number, a switch or a choice.
import { freeId, handlesOf, moveHandle, pathOf, type Item } from '@drover/core/internal/editing'
import type { Problem } from '@drover/core/internal/problems'
import type { Project, Route } from '@drover/core/internal/project'
import type { Vec3 } from '@drover/core/internal/space'
import { useState, type ReactNode } from 'react'
import { NumberInput } from '../../controls/number-input.tsx'
import { Select } from '../../controls/select.tsx'
import type { Gesture } from '../../documents/document-store.ts'
import { commitEdits, refusalOf } from '../commit.ts'

export interface ItemProps {
  readonly project: Project
  readonly item: Item
}

const FARTHEST_UNITS = 1e9
const HANDLE_TITLES: Record<string, string> = {
  position: 'Position',
  from: 'From',
  to: 'To',
  min: 'Corner',
  max: 'Opposite',
}

const set = (item: Item, key: string, value: unknown): boolean =>
  commitEdits([{ path: [...pathOf(item), key], value }])

export function Row({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="field-row">
      <span className="ellipsis">{title}</span>
      {children}
    </div>
  )
}

/** `onRename` throws for a name that cannot be had. */
export function NameField(props: {
  title: string
  name: string
  onRename: (name: string) => void
}): ReactNode {
  const { title, name, onRename } = props
  const [draft, setDraft] = useState<string>()
  const [refusal, setRefusal] = useState<Problem>()
  function take(): void {
    if (draft === undefined) return
    setRefusal(refusalOf(() => onRename(draft)))
    setDraft(undefined)
  }
  return (
    <Row title={title}>
      <input
        className="text-input"
        aria-label={title}
        value={draft ?? name}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={take}
        onKeyDown={({ key }) => {
          if (key === 'Enter') take()
          if (key === 'Escape') setDraft(undefined)
        }}
      />
      {refusal && (
        <small className="severity-error" role="alert">
          {refusal.message} {refusal.remedy}
        </small>
      )}
    </Row>
  )
}

/** Three numbers in world coordinates. */
export function PositionField(props: {
  title: string
  position: Vec3
  unitsPerYard: number
  onChange: (position: Vec3, gesture?: Gesture) => void
}): ReactNode {
  const { title, position, unitsPerYard, onChange } = props
  const [x, y, z] = position
  return (
    <Row title={title}>
      <div>
        {['X', 'Y', 'Z'].map((unit, axis) => (
          <NumberInput
            key={unit}
            label={`${title} ${unit}`}
            value={position[axis]!}
            range={{ min: -FARTHEST_UNITS, max: FARTHEST_UNITS, step: unitsPerYard / 2, unit }}
            onChange={(value, gesture) =>
              onChange([axis === 0 ? value : x, axis === 1 ? value : y, axis === 2 ? value : z], gesture)
            }
          />
        ))}
      </div>
    </Row>
  )
}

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
