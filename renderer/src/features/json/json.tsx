import { TUNING_FILE } from '@drover/core/internal/project'
import { useEffect, useRef, type ReactNode } from 'react'
import { documents } from '../../state/documents/index.ts'
import { useList, useStore, useStudio } from '../../state/hooks.ts'
import { allProblems } from '../../state/results/problems.ts'
import { showText, view } from '../../state/view.ts'
import { Callout } from '../../widgets/callout.tsx'
import { useFault } from '../../widgets/forms/document-form.tsx'
import { Select } from '../../widgets/select.tsx'
import { TextEditor } from './text-editor.ts'
import './json.css'

export default function Json(): ReactNode {
  const files = useList(() => Object.keys(documents.parsed).sort())
  const file = useStore(view, ({ jsonFile }) => (files.includes(jsonFile) ? jsonFile : TUNING_FILE))
  const caret = useStudio(() => view.caretRequest)
  const problems = useStudio(allProblems)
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
    const request = requestAnimationFrame(() => caret && editor.current?.goTo(caret))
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
