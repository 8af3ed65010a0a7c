// What the user is looking at. None of it is saved or undone.
import { TUNING_FILE } from '@drover/core/internal/project'
import type { Scenario } from '@drover/core/internal/simulation/scenario'
import { create } from 'zustand'
import { scenarioOf, useDocuments } from '../documents/index.ts'
import type { Target } from '../editor/targets.ts'
import type { Vec3 } from '@drover/core/internal/space'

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
  readonly caretRequest: { readonly line: number; readonly column: number } | undefined
  /** Points to bring into view, in the local frame. */
  readonly frameRequest: { readonly points: readonly Vec3[] } | undefined
  /** The id of the viewport tool in use. Escape goes back to `select`. */
  readonly tool: string
  readonly hiddenLayers: readonly string[]
  /** The local height above which the map is not drawn. */
  readonly cutYards: number
}

export const useView = create<View>(() => ({
  scenarioName: undefined,
  selection: undefined,
  panelRequest: undefined,
  jsonFile: TUNING_FILE,
  caretRequest: undefined,
  frameRequest: undefined,
  tool: 'select',
  hiddenLayers: [],
  cutYards: Infinity,
}))

/** The point of the level, or of the ground plane, under the pointer, in the local frame. Apart, because it changes so often. */
export const useCursor = create<{ point: Vec3 | undefined }>(() => ({ point: undefined }))

export const isUsing = (tool: string): boolean => useView.getState().tool === tool

export const selectedActor = ({ selection }: View): string | undefined =>
  selection?.kind === 'actor' ? selection.id : undefined

export const showPanel = (id: string): void => useView.setState({ panelRequest: { id } })

export function select(selection: Selection): void {
  useView.setState({ selection, panelRequest: { id: 'inspector' } })
}

export function showText(jsonFile: string, line?: number, column = 1): void {
  const caretRequest = line === undefined ? undefined : { line, column }
  useView.setState({ jsonFile, caretRequest, panelRequest: { id: 'json' } })
}

export const bringIntoView = (points: readonly Vec3[]): void => useView.setState({ frameRequest: { points } })

export function useScenario(): Scenario | undefined {
  const name = useView((view) => view.scenarioName)
  return useDocuments((documents) => scenarioOf(documents, name))
}
