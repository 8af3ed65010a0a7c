import { figure } from '@drover/core/internal/problems'
import type { ObjectSettings } from '@drover/core/internal/project'
import { Ban, ChevronDown, ChevronRight, EyeOff, Footprints, type LucideIcon } from 'lucide-react'
import { useMemo, useState, type MouseEvent, type ReactNode } from 'react'
import { changeObjects } from '../../actions/item-actions.ts'
import { useStore, useStudio } from '../../state/hooks.ts'
import { KINDS } from '../../state/level/kinds.ts'
import { currentLevel } from '../../state/level/level.ts'
import { keyOf, selectTargets, targetsIn, toggleTarget } from '../../state/level/targets.ts'
import { view } from '../../state/view.ts'
import { frameSelection } from '../../viewport/frame-commands.ts'
import { WindowedRows } from '../../widgets/windowed-rows.tsx'
import { rowsOf, type Row } from './rows.ts'
import './level-tree.css'

/** Each is pressed while its setting has this value. */
const OBJECT_SWITCHES: readonly {
  key: Exclude<keyof ObjectSettings, 'name'>
  value: boolean
  label: string
  icon: LucideIcon
}[] = [
  { key: 'walkable', value: false, label: 'Not walkable', icon: Footprints },
  { key: 'baked', value: false, label: 'Left out of the bake', icon: Ban },
  { key: 'hidden', value: true, label: 'Hidden', icon: EyeOff },
]

/** The maps, their objects, the pieces and the markup. */
export function LevelTree(): ReactNode {
  const level = useStudio(currentLevel)
  const targets = useStore(view, targetsIn)
  const [filter, setFilter] = useState('')
  const [opened, setOpened] = useState<ReadonlyMap<string, boolean>>(new Map())
  const rows = useMemo(() => (level ? rowsOf(level, filter, opened) : []), [level, filter, opened])
  const selected = useMemo(() => new Set(targets.map(keyOf)), [targets])
  const leadKey = targets[0] && keyOf(targets[0])
  const lead = rows.findIndex(({ key }) => key === leadKey)

  const fold = ({ key, inner }: Row): void => setOpened(new Map(opened).set(key, !inner?.isOpen))
  function choose(index: number, { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    const row = rows[index]!
    if (!row.target) fold(row)
    else if (ctrlKey || metaKey) toggleTarget(row.target)
    else if (!shiftKey || lead < 0) selectTargets([row.target])
    else {
      const between = rows.slice(Math.min(lead, index), Math.max(lead, index) + 1)
      selectTargets([targets[0]!, ...between.flatMap(({ target }) => target ?? [])])
    }
  }

  return (
    <>
      {(rows.length > 0 || filter !== '') && (
        <input
          type="search"
          className="text-input level-filter"
          aria-label="Filter the level by name"
          placeholder="Filter"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
      )}
      {rows.length === 0 && (
        <small>
          {filter
            ? 'Nothing has that name'
            : level?.project.navmesh
              ? 'An opened navmesh. Add markup to it, or import its map'
              : 'Import a map, or draw a floor'}
        </small>
      )}
      <WindowedRows
        count={rows.length}
        revealed={lead}
        renderRow={(index) => {
          const row = rows[index]!
          return (
            <TreeRow
              key={row.key}
              row={row}
              isSelected={selected.has(row.key)}
              onChoose={(click) => choose(index, click)}
              onFold={() => fold(row)}
            />
          )
        }}
      />
    </>
  )
}

function TreeRow(props: {
  row: Row
  isSelected: boolean
  onChoose: (click: MouseEvent) => void
  onFold: () => void
}): ReactNode {
  const { row, isSelected, onChoose, onFold } = props
  const { label, list, target, settings, inner, isInner } = row
  const { icon: Icon, colour } = KINDS[list]
  const isOut = settings && (settings.hidden || !settings.baked)
  return (
    <div className={isInner ? 'row tree-row inner' : 'row tree-row'} aria-current={isSelected}>
      {inner && (
        <button
          className="fold"
          aria-label={`Contents of ${label}`}
          aria-expanded={inner.isOpen}
          onClick={onFold}
        >
          {inner.isOpen ? <ChevronDown /> : <ChevronRight />}
        </button>
      )}
      <button
        className="name"
        title={label}
        aria-pressed={target && isSelected}
        onClick={onChoose}
        onKeyDown={({ key }) => inner && key === (inner.isOpen ? 'ArrowLeft' : 'ArrowRight') && onFold()}
        onDoubleClick={() => target && frameSelection.run()}
      >
        {!isInner && <Icon className="kind" style={{ '--colour': colour }} />}
        <span className={isOut ? 'spacer ellipsis dim' : 'spacer ellipsis'}>{label}</span>
      </button>
      {inner && <small>{figure(inner.count)}</small>}
      {settings &&
        OBJECT_SWITCHES.map(({ key, value, label: state, icon: SwitchIcon }) => (
          <button
            key={key}
            className="switch"
            title={state}
            aria-label={`${state}: ${label}`}
            aria-pressed={settings[key] === value}
            onClick={() =>
              changeObjects(isSelected ? selectedObjects() : [target!], { [key]: !settings[key] })
            }
          >
            <SwitchIcon />
          </button>
        ))}
    </div>
  )
}

const selectedObjects = () => targetsIn(view).filter(({ object }) => object !== undefined)
