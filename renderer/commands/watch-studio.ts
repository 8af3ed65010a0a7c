import { useSyncExternalStore } from 'react'
import { useDialog } from '../dialogs/dialog-store.ts'
import { useDocuments } from '../documents/index.ts'
import { useEditor } from '../editor/editor-store.ts'
import { useJobs } from '../engine/jobs.ts'
import { useResults } from '../engine/results.ts'
import { useSession } from '../project/session.ts'
import { useDock } from '../shell/dock-store.ts'
import { useTheme } from '../view/theme.ts'
import { useView } from '../view/view-store.ts'

/** Calls back whenever a command may have become enabled, disabled or checked. */
export function watchStudio(listener: () => void): () => void {
  const stores = [
    useSession,
    useDocuments,
    useResults,
    useJobs,
    useView,
    useDialog,
    useEditor,
    useTheme,
    useDock,
  ]
  const stops = stores.map((store) => store.subscribe(listener))
  return () => stops.forEach((stop) => stop())
}

export const useStudio = <Value>(read: () => Value): Value => useSyncExternalStore(watchStudio, read)
