import { isDialogOpen } from '../dialogs/dialog-store.ts'
import { projectOf, useDocuments } from '../documents/index.ts'
import { refusalOf } from '../problems/problems-of.ts'
import { useSession } from '../project/session.ts'
import { notify } from '../view/notices.ts'
import { useView } from '../view/view-store.ts'
import { endDrag, useEditor } from './editor-store.ts'
import { goTo } from './go-to.tsx'
import { currentLevel } from './level.ts'

/** Drops what is half drawn once it has lost its meaning, and goes to coordinates that are pasted. */
export function followEditor(): void {
  useSession.subscribe((now, before) => {
    if (now.project?.id !== before.project?.id) useEditor.setState(useEditor.getInitialState())
  })
  useDocuments.subscribe((now, before) => {
    if (projectOf(now) !== projectOf(before)) endDrag()
  })
  useView.subscribe((now, before) => {
    if (now.tool === before.tool) return
    endDrag()
    useEditor.setState({ corners: [] })
  })
  addEventListener('paste', ({ clipboardData }) => {
    const isTyping = document.activeElement?.closest('input, textarea, .monaco-editor')
    if (isTyping || isDialogOpen() || !currentLevel()) return
    const refusal = refusalOf(() => goTo(clipboardData?.getData('text') ?? ''))
    if (refusal) notify(`${refusal.message} ${refusal.remedy}`)
  })
}
