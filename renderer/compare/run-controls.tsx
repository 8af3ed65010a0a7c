import type { ReactNode } from 'react'
import { bake } from '../commands/run-commands.ts'
import { useStudio } from '../commands/watch-studio.ts'
import { Callout, Empty, ProblemCallout } from '../controls/callout.tsx'
import { CommandButton } from '../controls/command-button.tsx'
import { NumberInput } from '../controls/number-input.tsx'
import { Select } from '../controls/select.tsx'
import { useJobs } from '../engine/jobs.ts'
import { useIsBakeAwaited } from '../engine/results.ts'
import { NotYet } from '../panels/not-yet.tsx'
import { goToProblem } from '../problems/go-to-problem.ts'
import { faultInText, type Refusal, type Scope } from './trials.ts'
import './compare.css'

type Kind = 'compare' | 'tune'

const SCOPES = { current: 'This scenario', all: 'All scenarios' } satisfies Record<Scope, string>

export const NothingToRun = (): ReactNode => (
  <NotYet>A tuning is judged by how the bots move in a scenario.</NotYet>
)

/** Why nothing can be run, where that is for the user to mend. */
export function Obstacle({ scope }: { scope: Scope }): ReactNode {
  const fault = useStudio(() => faultInText(scope))
  const isBakeAwaited = useIsBakeAwaited()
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
    isBakeAwaited && (
      <Callout severity="warning" action={<CommandButton command={bake} text="Bake the navmesh" />}>
        Nothing can run while the navmesh is out of date.
      </Callout>
    )
  )
}

/** In place of a result: the job that is at work on one, why the last gave none, or else `children`. */
export function NoResult(props: {
  kind: Kind
  refusal: Refusal | undefined
  /** Of what would be run now. */
  presentKey: string | undefined
  children: ReactNode
}): ReactNode {
  const { kind, refusal, presentKey, children } = props
  const problems = refusal && refusal.key === presentKey ? refusal.problems : []
  const label = useJobs(({ running }) => running[kind]?.label)
  return (
    <div className="scroll">
      {label === undefined && problems.length > 0 ? (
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
export function RunButton(props: {
  kind: Kind
  label: string
  disabled?: boolean
  run: () => Promise<void>
}): ReactNode {
  const job = useJobs(({ running }) => running[props.kind])
  if (!job) {
    return (
      <button className="button primary" disabled={props.disabled} onClick={() => void props.run()}>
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
