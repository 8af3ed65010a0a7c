import type { Problem, Severity } from '@drover/core/internal/problems'
import { CircleX, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'

const ICONS = { error: CircleX, warning: TriangleAlert, note: Info }

export function SeverityIcon({ severity }: { severity: Severity }): ReactNode {
  const Icon = ICONS[severity]
  return <Icon className={`severity-${severity}`} role="img" aria-label={severity} />
}

export function Callout(props: { severity: Severity; children: ReactNode; action?: ReactNode }): ReactNode {
  return (
    <div className={`callout callout-${props.severity}`}>
      <SeverityIcon severity={props.severity} />
      <p>{props.children}</p>
      {props.action}
    </div>
  )
}

export function ProblemCallout({ problem }: { problem: Problem }): ReactNode {
  return (
    <Callout severity={problem.severity}>
      {problem.file && <b>{problem.file}: </b>}
      {problem.message} <span className="dim">{problem.remedy}</span>
    </Callout>
  )
}

/** What a panel shows in place of its contents: why there are none, and what to do next. */
export function Empty({ children, action }: { children: ReactNode; action?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <p>{children}</p>
      {action}
    </div>
  )
}

/** Why a form's edit was not made, if it was not. */
export function Refusal({ problem }: { problem: Problem | undefined }): ReactNode {
  return (
    problem && (
      <small className="severity-error" role="alert">
        {problem.message} {problem.remedy}
      </small>
    )
  )
}
