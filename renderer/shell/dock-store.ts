import { create } from 'zustand'
import type { DockActions } from './dock-actions.ts'

/** The dock that is on show. Commands reach it through this, so that the welcome page need not load it. */
export const useDock = create<{ dock: DockActions | undefined }>(() => ({ dock: undefined }))
