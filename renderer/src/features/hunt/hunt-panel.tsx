import { headlineOf, MOST_HUNT_RUNS } from '@drover/core/internal/analysis/hunt'
import { counted, figure } from '@drover/core/internal/problems'
import { MAX_SEED } from '@drover/core/internal/runtime/commands'
import type { ReactNode } from 'react'
import { useDerived, useStore, useStudio } from '../../state/hooks.ts'
import { Callout, Empty, ProblemCallout } from '../../widgets/callout.tsx'
import { CommandButton } from '../../widgets/command-button.tsx'
import { NotYet } from '../../widgets/not-yet.tsx'
import { NumberInput } from '../../widgets/number-input.tsx'
import { huntFaults, toggleFaultMarks } from './commands.ts'
import { CoverageView, NothingFound } from './coverage-view.tsx'
import { FaultRow } from './fault-row.tsx'
import { listedFaults } from './faults.ts'
import { huntChoices, hunting } from './store.ts'
import './hunt.css'

const PURPOSE =
  'A hunt plays encounters that nobody wrote, all over the level, and gives each fault as the smallest scenario that shows it.'
const RUNS_RANGE = { min: 1, max: MOST_HUNT_RUNS, whole: true, step: 100 }
const SEED_RANGE = { min: 0, max: MAX_SEED, whole: true, step: 1 }

export default function HuntPanel(): ReactNode {
  const { value: hunt, isStale, isRunning, canStart, problems } = useDerived(hunting)
  const faults = useStudio(listedFaults)
  return (
    <div className="hunt">
      <div className="hunt-main">
        <div className="panel-bar">
          {isRunning ? <Progress /> : <Choices />}
          <CommandButton command={toggleFaultMarks} />
        </div>
        <div className="scroll">
          {problems[0] && <ProblemCallout problem={problems[0]} />}
          {isStale && <StaleNote />}
          <ul aria-label="Faults">
            {faults.map((listed) => (
              <FaultRow key={listed.fault.id} listed={listed} />
            ))}
          </ul>
          {hunt && faults.length === 0 && !isStale && !isRunning && <NothingFound report={hunt.report} />}
          {!hunt &&
            problems.length === 0 &&
            (canStart ? <Empty>{PURPOSE}</Empty> : <NotYet>{PURPOSE}</NotYet>)}
        </div>
      </div>
      {hunt && <CoverageView report={hunt.report} isStale={isStale} />}
    </div>
  )
}

function Choices(): ReactNode {
  const { runs, seed, isStrict } = useStore(huntChoices)
  const report = useStudio(() => hunting.value?.report)
  return (
    <>
      <CommandButton command={huntFaults} text="Hunt" primary />
      <label title="How many to play. Each lasts 30 s.">
        <span className="dim">Encounters</span>
        <NumberInput
          label="Encounters"
          value={runs}
          range={RUNS_RANGE}
          onChange={(chosen) => huntChoices.set({ runs: chosen })}
        />
      </label>
      <label title="Decides every encounter. Another seed plays new ones.">
        <span className="dim">Seed</span>
        <NumberInput
          label="Seed of the hunt"
          value={seed}
          range={SEED_RANGE}
          onChange={(chosen) => huntChoices.set({ seed: chosen })}
        />
      </label>
      <label title="Take passing jitter for a fault too, and not only sustained jitter.">
        <input
          type="checkbox"
          checked={isStrict}
          onChange={({ target }) => huntChoices.set({ isStrict: target.checked })}
        />
        <span className="dim">Strict</span>
      </label>
      <span className="spacer headline" role="status">
        {report && headlineOf(report)}
      </span>
    </>
  )
}

function Progress(): ReactNode {
  const job = useStudio(() => hunting.job)
  return (
    <>
      <button className="button" title="Stop, and keep what has been found" onClick={job?.cancel}>
        Cancel
      </button>
      <progress aria-label="Hunt progress" value={job?.share} />
      <span className="spacer headline">{useStudio(describeProgress)}</span>
    </>
  )
}

function describeProgress(): string {
  const { value: hunt, job } = hunting
  if (!hunt || hunt.jobId !== job?.id) return 'Surveying the level, and playing the first encounters…'
  const { runs, plannedRuns, faults } = hunt.report
  const waiting = faults.filter(({ blame }) => !blame).length
  const found = faults.length > 0 ? counted(faults.length, 'fault') : 'No fault'
  const doing = waiting > 0 ? ` Examining ${figure(waiting)}…` : ''
  return `${found} in ${figure(runs)} of ${counted(plannedRuns, 'encounter')}.${doing}`
}

function StaleNote(): ReactNode {
  const faults = useStudio(listedFaults)
  const gone = faults.filter(({ standing }) => standing === 'gone').length
  const isKnown = faults.length > 0 && faults.every(({ standing }) => standing !== 'stale')
  return (
    <Callout severity="warning">
      The project has changed since this hunt.{' '}
      {isKnown && `Faults gone: ${figure(gone)} of ${figure(faults.length)}. `}
      Hunt again for new ones.
    </Callout>
  )
}
