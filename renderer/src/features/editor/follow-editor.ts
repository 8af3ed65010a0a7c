import { isDialogOpen } from '../../state/dialog.ts'
import { documents, projectOf } from '../../state/documents/index.ts'
import { editor, endDrag } from '../../state/level/editor.ts'
import { currentLevel } from '../../state/level/level.ts'
import { notify } from '../../state/notices.ts'
import { refusalOf } from '../../state/problems-of.ts'
import { view } from '../../state/view.ts'
import { goTo } from './go-to.tsx'

/** Drops what is half drawn once it has lost its meaning, and goes to coordinates that are pasted. */
export function followEditor(): void {
  documents.watch((now, before) => {
    if (projectOf(now) !== projectOf(before)) endDrag()
  })
  view.watch((now, before) => {
    if (now.tool === before.tool) return
    endDrag()
    editor.set({ corners: [] })
  })
  addEventListener('paste', ({ clipboardData }) => {
    const isTyping = document.activeElement?.closest('input, textarea, .monaco-editor')
    if (isTyping || isDialogOpen() || !currentLevel()) return
    const refusal = refusalOf(() => goTo(clipboardData?.getData('text') ?? ''))
    if (refusal) notify(`${refusal.message} ${refusal.remedy}`)
  })
}
