import { Import } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { openDroppedFiles } from '../features/project/open-chosen.ts'
import { isDialogOpen } from '../state/dialog.ts'

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false

/** The whole window takes dropped files. */
export function DropTarget(): ReactNode {
  const [isOver, setIsOver] = useState(false)
  useEffect(() => {
    const listening = new AbortController()
    const options = { signal: listening.signal, capture: true }
    const onDrag = (event: DragEvent): void => {
      if (!carriesFiles(event)) return
      event.preventDefault()
      event.stopPropagation()
      if (isDialogOpen()) return
      setIsOver(event.type === 'dragover' || event.relatedTarget !== null)
      if (event.type === 'drop') void openDroppedFiles([...event.dataTransfer!.files])
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, options)
    return () => listening.abort()
  }, [])

  return (
    isOver && (
      <div className="drop-target">
        <Import />
        Drop a map or a CSV of markers to import it, recordings to review them, or a project to open it
      </div>
    )
  )
}
