// Between the remembered layout and dockview's own form of it.
import { Orientation, type DockviewApi, type SerializedDockview } from 'dockview-react'
import { recall, remember } from '../state/preferences.ts'
import type { Area } from '../widgets/panel.ts'
import { defaultLayout, LAYOUT_VERSION, repairedLayout, type Cell, type Layout } from './layout.ts'
import { panelNamed, PANELS } from './panels.ts'

type GridNode = SerializedDockview['grid']['root']

/** A window that shrinks takes its room from the viewport, before it cuts a panel's contents. */
const LEAST_SIZES: Record<Area, { minimumWidth?: number; minimumHeight?: number }> = {
  left: { minimumWidth: 190 },
  centre: {},
  right: { minimumWidth: 390 },
  bottom: { minimumHeight: 200 },
}

export function restoreLayout(api: DockviewApi): void {
  const stored = repairedLayout(recall('layout'), PANELS)
  if (stored) show(api, stored)
  else resetLayout(api)
  api.onDidLayoutChange(() => {
    if (!api.hasMaximizedGroup() && api.totalPanels === PANELS.length) remember('layout', layoutOf(api))
  })
}

export const resetLayout = (api: DockviewApi): void => show(api, defaultLayout(PANELS, api.width, api.height))

function show(api: DockviewApi, { width, height, isRow, cells }: Layout): void {
  const root = nodeOf({ size: isRow ? height : width, cells })
  const orientation = isRow ? Orientation.HORIZONTAL : Orientation.VERTICAL
  const panels = Object.fromEntries(
    PANELS.map(({ id, title, area }) => [id, { id, title, contentComponent: 'body', ...LEAST_SIZES[area] }]),
  )
  // Panels that are there already are moved, so the camera and the editor keep their places.
  api.fromJSON({ grid: { root, width, height, orientation }, panels }, { reuseExistingPanels: true })
}

/** The tab in front is not remembered: it follows the selection, which a project opens without. */
function nodeOf(cell: Cell): GridNode {
  if ('cells' in cell) return { type: 'branch', size: cell.size, data: cell.cells.map(nodeOf) }
  const views = cell.panels
  const activeView = views.find((id) => panelNamed(id).isInFront) ?? views[0]!
  const isCentre = panelNamed(activeView).area === 'centre'
  const data = { id: `group-${activeView}`, views, activeView, locked: isCentre, hideHeader: isCentre }
  return { type: 'leaf', size: cell.size, data }
}

function layoutOf(api: DockviewApi): Layout {
  const { root, width, height, orientation } = api.toJSON().grid
  const cellOf = ({ size = 0, data }: GridNode): Cell =>
    Array.isArray(data) ? { size, cells: data.map(cellOf) } : { size, panels: data.views }
  const cells = [root.data].flat().map((node) => cellOf(node as GridNode))
  return { version: LAYOUT_VERSION, width, height, isRow: orientation === Orientation.HORIZONTAL, cells }
}
