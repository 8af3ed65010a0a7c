import type { Problem } from '@drover/core/internal/problems'
import { RotateCcw } from 'lucide-react'
import type { ReactNode } from 'react'
import { documents } from '../../state/documents/index.ts'
import { goToProblem } from '../../state/go-to-problem.ts'
import { useStore } from '../../state/hooks.ts'
import { Callout } from '../callout.tsx'
import './forms.css'

/** The first error in a file's present text. */
export const useFault = (file: string): Problem | undefined =>
  useStore(documents, ({ parsed }) => parsed[file]?.problems[0])

/** Controls that edit `file`. While its text has an error they are locked, so that they cannot overwrite it. */
export function DocumentForm({ file, children }: { file: string; children: ReactNode }): ReactNode {
  const fault = useFault(file)
  return (
    <>
      {fault && (
        <Callout
          severity="error"
          action={
            <button className="button" onClick={() => goToProblem(fault)}>
              Show
            </button>
          }
        >
          {file} has an error on line {fault.line}.{' '}
          <span className="dim">This form is locked until it is mended.</span>
        </Callout>
      )}
      <div className="scroll">
        <fieldset disabled={fault !== undefined}>{children}</fieldset>
      </div>
    </>
  )
}

export function Section({
  title,
  help,
  children,
}: {
  title: string
  help?: string
  children: ReactNode
}): ReactNode {
  return (
    <details className="section" open>
      <summary>{title}</summary>
      {help && <small>{help}</small>}
      {children}
    </details>
  )
}

/** Values to read, not to edit. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts).map(
        ([name, value]) =>
          value !== undefined && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  )
}

export function ResetButton(props: {
  name: string
  to: string
  isDefault: boolean
  onReset: () => void
}): ReactNode {
  return (
    <button
      className="button icon reset"
      aria-label={`Reset ${props.name}`}
      title={`Reset to ${props.to}`}
      disabled={props.isDefault}
      onClick={props.onReset}
    >
      <RotateCcw />
    </button>
  )
}
