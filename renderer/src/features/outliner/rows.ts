import { itemsOf, type Item } from '@drover/core/internal/editing'
import { objectSchema, type ObjectSettings } from '@drover/core/internal/project'
import { KINDS, objectTitle } from '../../state/level/kinds.ts'
import type { Level } from '../../state/level/level.ts'
import { keyOf, targetOf } from '../../state/level/targets.ts'
import type { Target } from '../../state/view.ts'

export interface Row {
  readonly key: string
  readonly list: Item['list']
  readonly label: string
  /** A group's heading has none. */
  readonly target?: Target
  readonly settings?: ObjectSettings
  readonly isInner?: boolean
  readonly inner?: { readonly count: number; readonly isOpen: boolean }
}

/** A longer group starts folded, so that the scenarios stay in view. */
const MOST_UNFOLDED = 8
const DEFAULT_SETTINGS = objectSchema.parse({ name: '' })

/** The level as a flat list. A filter opens every group, and keeps the rows whose names hold it. */
export function rowsOf(level: Level, filter: string, opened: ReadonlyMap<string, boolean>): Row[] {
  const wanted = filter.trim().toLowerCase()
  const matches = ({ label }: Row): boolean => label.toLowerCase().includes(wanted)
  function withInner(row: Row, all: Row[], startsOpen: boolean): Row[] {
    const rows = all.filter(matches).map((each) => ({ ...each, isInner: true }))
    const isOpen = wanted !== '' || (opened.get(row.key) ?? startsOpen)
    if (rows.length === 0) return row.target && matches(row) ? [row] : []
    return [{ ...row, inner: { count: rows.length, isOpen } }, ...(isOpen ? rows : [])]
  }

  const byList = Map.groupBy(itemsOf(level.project), ({ list }) => list)
  return (Object.keys(KINDS) as Item['list'][]).flatMap((list) => {
    const rows = (byList.get(list) ?? []).map((item): Row => {
      const target = targetOf(level.project, item)
      return {
        key: keyOf(target),
        list,
        target,
        label: list === 'maps' ? item.name.split('/').at(-1)! : item.name,
      }
    })
    if (list === 'maps') return rows.flatMap((row, index) => withInner(row, objectRows(level, index), false))
    if (list === 'bounds') return rows.filter(matches)
    return withInner({ key: list, list, label: KINDS[list].plural }, rows, rows.length <= MOST_UNFOLDED)
  })
}

/** Those with settings are listed even when the map cannot be built, so that the settings can be taken back. */
function objectRows({ project, geometry }: Level, index: number): Row[] {
  const settings = new Map(project.maps[index]!.objects.map((object) => [object.name, object]))
  const parts = geometry?.parts.filter((part) => part.list === 'maps' && part.index === index) ?? []
  return [...new Set([...parts.map(({ name }) => name), ...settings.keys()])].map((object) => {
    const target = { list: 'maps', id: String(index), object } as const
    return {
      key: keyOf(target),
      list: 'maps',
      target,
      label: objectTitle(object),
      settings: settings.get(object) ?? DEFAULT_SETTINGS,
    }
  })
}
