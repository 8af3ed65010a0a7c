import { signal } from '@preact/signals-core'
import type { DockActions } from './dock-actions.ts'

/** The dock that is on show. Commands reach it through this, so that the welcome page need not load it. */
export const shownDock = signal<DockActions>()
