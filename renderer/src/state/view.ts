// What the user is looking at. None of it is saved or undone.
import type { Item } from '@drover/core/internal/editing'
import { TUNING_FILE } from '@drover/core/internal/project'
import type { Scenario } from '@drover/core/internal/simulation/scenario'
import type { Vec3 } from '@drover/core/internal/space'
import { documents, scenarioOf } from './documents/index.ts'
import { store } from './store.ts'

export interface NamedSelection {
  readonly kind: 'scenario' | 'actor' | 'tuning'
  readonly id: string
}

export type Selection = NamedSelection | { readonly kind: 'level'; readonly targets: readonly Target[] }

export interface View {
  readonly scenarioName: string | undefined
  readonly selection: Selection | undefined
  /** The panel last asked for. Each request is a new object, as are those below. */
  readonly panelRequest: { readonly id: string } | undefined
  readonly jsonFile: string
  readonly caretRequest:
    { readonly line: number; readonly column: number; readonly takesFocus: boolean } | undefined
  /** Points to bring into view, in the local frame. */
  readonly frameRequest: { readonly points: readonly Vec3[] } | undefined
  /** The id of the viewport tool in use. Escape goes back to `select`. */
  readonly tool: string
  readonly hiddenLayers: readonly string[]
  /** The local height above which the map is not drawn. */
  readonly cutYards: number
  /** The point of the level, or of the ground plane, under the pointer, in the local frame. */
  readonly cursor: Vec3 | undefined
  /** Whether the keyboard's crosshair is on show. */
  readonly isAiming: boolean
  /** The agent whose navmesh is drawn and tested. */
  readonly agentId: string | undefined
  /** Cards keep to the side of the viewport that the spot asked about is not on. */
  readonly cardSide: 'left' | 'right' | undefined
}

export const view = store<View>({
  scenarioName: undefined,
  selection: undefined,
  panelRequest: undefined,
  jsonFile: TUNING_FILE,
  caretRequest: undefined,
  frameRequest: undefined,
  tool: 'select',
  hiddenLayers: [],
  cutYards: Infinity,
  cursor: undefined,
  isAiming: false,
  agentId: undefined,
  cardSide: undefined,
})

export const isUsing = (tool: string): boolean => view.tool === tool

export const selectedActor = ({ selection }: View): string | undefined =>
  selection?.kind === 'actor' ? selection.id : undefined

export const showPanel = (id: string): void => view.set({ panelRequest: { id } })

export function select(selection: Selection): void {
  view.set({ selection, panelRequest: { id: 'inspector' } })
}

export function showText(jsonFile: string, line?: number, column = 1, takesFocus = true): void {
  const caretRequest = line === undefined ? undefined : { line, column, takesFocus }
  view.set({ jsonFile, caretRequest, panelRequest: { id: 'json' } })
}

export const bringIntoView = (points: readonly Vec3[]): void => view.set({ frameRequest: { points } })

export interface Target {
  readonly list: Item['list']
  /** For a map, which has no name of its own, its index. */
  readonly id: string
  /** One object of that map. */
  readonly object?: string
}

export const explainActor = (id: string): void =>
  view.set({ selection: { kind: 'actor', id }, panelRequest: { id: 'why' } })

export const currentScenario = (): Scenario | undefined => scenarioOf(documents, view.scenarioName)
