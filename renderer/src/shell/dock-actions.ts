// What the keyboard does to the dock.
import type { DockviewApi, DockviewGroupPanel, IDockviewPanel } from 'dockview-react'
import { resetLayout } from './dock-layout.ts'

/** What a panel is mainly worked through, if it has such a thing. */
const MAIN_CONTROL = 'canvas[tabindex="0"], .monaco-editor [role=textbox]'

export class DockActions {
  readonly #api: DockviewApi

  constructor(api: DockviewApi) {
    this.#api = api
  }

  focusPanel(id: string): void {
    const panel = this.#api.getPanel(id)
    if (!panel) return
    panel.api.setActive()
    const section = panel.group.element.querySelector<HTMLElement>('.panel')
    if (!section) return
    section.focus({ focusVisible: true })
    // The panel's code may still be loading.
    const enter = (): void => section.querySelector<HTMLElement>(MAIN_CONTROL)?.focus({ focusVisible: true })
    const loading = new MutationObserver(enter)
    loading.observe(section, { childList: true, subtree: true })
    section.addEventListener('blur', () => loading.disconnect(), { once: true })
    enter()
  }

  /** Through the toolbar and each group of tabs, in the order of the page. */
  focusNextGroup(step: 1 | -1): void {
    if (this.#api.hasMaximizedGroup()) this.#api.exitMaximizedGroup()
    const stops = [undefined, ...this.#groups()]
    const next = stops.at((stops.indexOf(this.#focusedGroup()) + step) % stops.length)
    if (next?.activePanel) this.focusPanel(next.activePanel.id)
    else
      document
        .querySelector<HTMLElement>('.menu-bar button, .toolbar button:enabled')
        ?.focus({ focusVisible: true })
  }

  showNextTab(step: 1 | -1): void {
    const panel = this.#currentPanel()
    const { panels } = panel.group
    this.focusPanel(panels.at((panels.indexOf(panel) + step) % panels.length)!.id)
  }

  moveToNextGroup(): void {
    const panel = this.#currentPanel()
    if (panel.group.locked) return
    const groups = this.#groups().filter(({ locked }) => !locked)
    panel.api.moveTo({ group: groups[(groups.indexOf(panel.group) + 1) % groups.length] })
    this.focusPanel(panel.id)
  }

  resize(widerPixels: number, tallerPixels: number): void {
    const { api } = this.#currentPanel().group
    api.setSize(widerPixels ? { width: api.width + widerPixels } : { height: api.height + tallerPixels })
  }

  toggleMaximised(): void {
    if (this.#api.hasMaximizedGroup()) this.#api.exitMaximizedGroup()
    else this.#currentPanel().api.maximize()
  }

  reset(): void {
    resetLayout(this.#api)
  }

  #groups(): DockviewGroupPanel[] {
    const elements = [...document.querySelectorAll('.dv-groupview')]
    return this.#api.groups.toSorted((a, b) => elements.indexOf(a.element) - elements.indexOf(b.element))
  }

  /** Dockview's active group is the one last brought forward, which a selection does from anywhere. */
  #focusedGroup(): DockviewGroupPanel | undefined {
    return this.#api.groups.find(({ element }) => element.contains(document.activeElement))
  }

  #currentPanel(): IDockviewPanel {
    return this.#focusedGroup()?.activePanel ?? this.#api.activePanel ?? this.#api.panels[0]!
  }
}
