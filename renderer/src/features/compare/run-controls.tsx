import type { ReactNode } from 'react'
import type { Derived } from '../../state/derived.ts'
import { goToProblem } from '../../state/go-to-problem.ts'
import { useDerived, useStudio } from '../../state/hooks.ts'
import { isBakeAwaited } from '../../state/results/navmesh.ts'
import { Callout, Empty, ProblemCallout } from '../../widgets/callout.tsx'
import { CommandButton } from '../../widgets/command-button.tsx'
import { NotYet } from '../../widgets/not-yet.tsx'
import { NumberInput } from '../../widgets/number-input.tsx'
import { Select } from '../../widgets/select.tsx'
import { faultInText, type Scope } from './trials.ts'
import './compare.css'

const SCOPES = { current: 'This scenario', all: 'All scenarios' } satisfies Record<Scope, string>

export const NothingToRun = (): ReactNode => (
  <NotYet>A tuning is judged by how the bots move in a scenario.</NotYet>
)

/** Why nothing can be run, where that is for the user to mend. */
export function Obstacle({ scope }: { scope: Scope }): ReactNode {
  const fault = useStudio(() => faultInText(scope))
  const isAwaited = useStudio(isBakeAwaited)
  if (fault) {
    const action = (
      <button className="button" onClick={() => goToProblem(fault)}>
        Show the error
      </button>
    )
    return (
      <Callout severity="error" action={action}>
        Nothing can run while <b>{fault.file}</b> has an error. {fault.message}
      </Callout>
    )
  }
  return (
    isAwaited && (
      <Callout severity="warning" action={<CommandButton command="bake" text="Bake the navmesh" />}>
        Nothing can run while the navmesh is out of date.
      </Callout>
    )
  )
}

/** In place of a result: the job that is at work on one, why the last gave none, or else `children`. */
export function NoResult<Value>({ of, children }: { of: Derived<Value>; children: ReactNode }): ReactNode {
  const { problems } = useDerived(of)
  const label = useStudio(() => of.job?.label)
  return (
    <div className="scroll">
      {problems.length > 0 ? (
        problems.map((problem, index) => <ProblemCallout key={index} problem={problem} />)
      ) : (
        <Empty>{label === undefined ? children : `${label}…`}</Empty>
      )}
    </div>
  )
}

export function ScopeSelect({
  scope,
  onChange,
}: {
  scope: Scope
  onChange: (scope: Scope) => void
}): ReactNode {
  return (
    <Select
      label="Scenarios to run"
      value={scope}
      choices={Object.keys(SCOPES) as Scope[]}
      nameOf={(choice) => SCOPES[choice]}
      onChange={onChange}
    />
  )
}

export function CountInput(props: {
  label: string
  help: string
  value: number
  limits: { min: number; max: number }
  onChange: (count: number) => void
}): ReactNode {
  const { label, help, value, limits, onChange } = props
  const { min, max } = limits
  return (
    <span className="count-input" title={`${help} From ${min} to ${max}.`}>
      <span className="dim">{label}</span>
      <NumberInput
        label={label}
        value={value}
        range={{ min, max, whole: true, step: 1 }}
        onChange={onChange}
      />
    </span>
  )
}

/** While its job runs, it gives way to that job's progress and Cancel. */
export function RunButton<Value>(props: {
  of: Derived<Value>
  label: string
  disabled?: boolean
}): ReactNode {
  const { canStart } = useDerived(props.of)
  const job = useStudio(() => props.of.job)
  if (!job) {
    return (
      <button
        className="button primary"
        disabled={!canStart || props.disabled}
        onClick={() => void props.of.start()}
      >
        {props.label}
      </button>
    )
  }
  return (
    <>
      <button className="button" onClick={job.cancel}>
        Cancel
      </button>
      <progress className="run-progress" aria-label="Runs done" value={job.share} />
    </>
  )
}
