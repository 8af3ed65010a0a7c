// How the scenario is being worked on. None of it is saved or undone.
import type { Casting } from '@drover/core/internal/simulation/scenario'
import type { Vec3 } from '@drover/core/internal/space'
import { create } from 'zustand'
import { useDocuments } from '../documents/index.ts'
import { isUsing, useView } from '../view/view-store.ts'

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

export const useScenarioEditor = create<ScenarioEditor>(() => ({
  open: undefined,
  casting: { kind: 'bot', class: 'mage' },
  picking: undefined,
  drag: undefined,
}))

/** The next click on the ground answers. */
export function pickPosition(title: string, take: (position: Vec3) => void): void {
  useScenarioEditor.setState({ picking: { title, take } })
  useView.setState({ tool: PICK_TOOL })
}

/** An open form, and a wait for a position, belong to what was on show when they began. */
export function followScenarioEditor(): void {
  const stopPicking = (): void => {
    if (isUsing(PICK_TOOL)) useView.setState({ tool: 'select' })
  }
  useDocuments.subscribe((now, before) => now.files !== before.files && stopPicking())
  useView.subscribe((now, before) => {
    if (now.scenarioName === before.scenarioName && now.selection === before.selection) return
    useScenarioEditor.setState({ open: undefined })
    stopPicking()
  })
}
