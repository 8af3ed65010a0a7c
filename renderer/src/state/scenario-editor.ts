// How the scenario is being worked on. None of it is saved or undone.
import type { Casting } from '@drover/core/internal/simulation/scenario'
import type { Vec3 } from '@drover/core/internal/space'
import { documents } from './documents/index.ts'
import { store } from './store.ts'
import { isUsing, view } from './view.ts'

export const PLACE_TOOL = 'place-actor'
export const PICK_TOOL = 'pick-position'
export const PLAY_TOOL = 'play'

export interface EntryPlace {
  readonly list: 'events' | 'expect'
  readonly index: number
}

interface ScenarioEditor {
  /** The event or expectation whose form is open. */
  readonly open: EntryPlace | undefined
  /** What a click of the placing tool adds. */
  readonly casting: Casting
  /** Who waits for a position, in world coordinates. */
  readonly picking: { readonly title: string; readonly take: (position: Vec3) => void } | undefined
  /** A position that is being dragged, in the local frame. */
  readonly drag: { readonly from: Vec3; readonly to: Vec3 } | undefined
}

export const scenarioEditor = store<ScenarioEditor>({
  open: undefined,
  casting: { kind: 'bot', class: 'mage' },
  picking: undefined,
  drag: undefined,
})

/** The next click on the ground answers. */
export function pickPosition(title: string, take: (position: Vec3) => void): void {
  scenarioEditor.set({ picking: { title, take } })
  view.set({ tool: PICK_TOOL })
}

/** An open form, and a wait for a position, belong to what was on show when they began. */
export function followScenarioEditor(): void {
  const stopPicking = (): void => {
    if (isUsing(PICK_TOOL)) view.set({ tool: 'select' })
  }
  documents.watch((now, before) => now.files !== before.files && stopPicking())
  view.watch((now, before) => {
    if (now.scenarioName === before.scenarioName && now.selection === before.selection) return
    scenarioEditor.set({ open: undefined })
    stopPicking()
  })
}
