import { TUNING_FILE } from '@drover/core/internal/project'
import { useEffect, useRef, type ReactNode } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { Callout } from '../../controls/callout.tsx'
import { Select } from '../../controls/select.tsx'
import { useDocuments } from '../../documents/index.ts'
import { useFault } from '../../forms/document-form.tsx'
import { useProblems } from '../../problems/use-problems.ts'
import { showText, useView } from '../../view/view-store.ts'
import { TextEditor } from './text-editor.ts'
import './json.css'

export default function Json(): ReactNode {
  const files = useDocuments(useShallow(({ parsed }) => Object.keys(parsed).sort()))
  const file = useView(({ jsonFile }) => (files.includes(jsonFile) ? jsonFile : TUNING_FILE))
  const caret = useView((view) => view.caretRequest)
  const problems = useProblems()
  const fault = useFault(file)
  const container = useRef<HTMLDivElement>(null)
  const editor = useRef<TextEditor>(null)

  useEffect(() => {
    const created = new TextEditor(container.current!)
    editor.current = created
    return () => created.dispose()
  }, [])
  useEffect(() => editor.current?.show(file), [file])
  useEffect(() => editor.current?.mark(problems), [file, problems])
  useEffect(() => {
    // The dock may only now be bringing this panel forward, and a hidden editor cannot take the focus.
    const request = requestAnimationFrame(() => caret && editor.current?.goTo(caret.line, caret.column))
    return () => cancelAnimationFrame(request)
  }, [caret])

  return (
    <>
      <div className="panel-bar">
        <Select label="File" value={file} choices={files} onChange={showText} />
        <small>Ctrl+Space completes</small>
      </div>
      <div ref={container} className="text-editor" />
      {fault && (
        <Callout severity="error">
          Line {fault.line}: {fault.message} <span className="dim">{fault.remedy}</span>
        </Callout>
      )}
    </>
  )
}
