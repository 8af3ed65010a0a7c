import {
  describeChange,
  describeDivergence,
  describeExpectation,
  headlineOf,
  SEED_COUNT,
  sidesOf,
  VERDICT_WORDS,
  type Comparison,
  type ScenarioComparison,
} from '@drover/core/internal/analysis/comparison'
import { TUNING_FILE } from '@drover/core/internal/project'
import { CircleCheck, CircleHelp, CircleX, Split, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { documents } from '../../state/documents/index.ts'
import { useDerived, useStore, useStudio } from '../../state/hooks.ts'
import { Select } from '../../widgets/select.tsx'
import { baselinesOf } from './baselines.ts'
import { chosenBaseline, comparing, comparisonChoices, goToDivergence, type Shown } from './comparison.ts'
import { MetricTable } from './metric-table.tsx'
import { CountInput, NoResult, NothingToRun, Obstacle, RunButton, ScopeSelect } from './run-controls.tsx'
import { hasTrials } from './trials.ts'
import { showVariants } from './variants/variants-dialog.tsx'

export default function ComparePanel(): ReactNode {
  const { scope, seeds } = useStore(comparisonChoices)
  const { value: shown, isStale } = useDerived(comparing)
  if (!useStudio(() => hasTrials(scope))) return <NothingToRun />

  return (
    <>
      <div className="panel-bar run-bar">
        <span className="dim">Against</span>
        <BaselineSelect />
        <ScopeSelect scope={scope} onChange={(chosen) => comparisonChoices.set({ scope: chosen })} />
        <CountInput
          label="Seeds"
          help="Both tunings run on each. More give narrower intervals."
          value={seeds}
          limits={SEED_COUNT}
          onChange={(count) => comparisonChoices.set({ seeds: count })}
        />
        <RunButton of={comparing} label="Compare" />
        <span className="spacer ellipsis">
          {isStale && <span className="severity-warning">Out of date: compare again.</span>}
        </span>
        <button className="button" onClick={() => void showVariants()}>
          Variants…
        </button>
        <button
          className="button icon"
          title="Clear the comparison and its ghosts"
          aria-label="Clear the comparison"
          disabled={!shown}
          onClick={() => comparing.clear()}
        >
          <X />
        </button>
      </div>
      <Obstacle scope={scope} />
      {shown ? (
        <Results shown={shown} isStale={isStale} />
      ) : (
        <NoResult of={comparing}>
          Is it better? Edit the tuning, or choose another arbiter mode above, and press Compare. The other
          run’s bots then walk as ghosts.
        </NoResult>
      )}
    </>
  )
}

function BaselineSelect(): ReactNode {
  const baselines = baselinesOf(useStore(documents))
  return (
    <Select
      label="Compare against"
      value={chosenBaseline().id}
      choices={baselines.map(({ id }) => id)}
      nameOf={(id) => baselines.find((baseline) => baseline.id === id)!.label}
      onChange={(against) => comparisonChoices.set({ against })}
    />
  )
}

function Results({ shown: { comparison, against }, isStale }: { shown: Shown; isStale: boolean }): ReactNode {
  const { metrics, scenarios, changes, seeds } = comparison
  return (
    <div className={`columns ${isStale ? 'out-of-date' : ''}`}>
      <div className="scroll fitted" tabIndex={0}>
        <MetricTable changes={metrics} />
      </div>
      <div className="scroll comparison-notes" tabIndex={0}>
        <Headline comparison={comparison} isStale={isStale} />
        <p className="verdict-side dim">
          <b>Before:</b> {against}. <b>After:</b> {TUNING_FILE} as it{' '}
          {isStale ? 'was when compared' : 'is now'}.
        </p>
        {scenarios.map((scenario) => (
          <ScenarioNotes
            key={scenario.name}
            scenario={scenario}
            seeds={seeds}
            isAlone={scenarios.length === 1}
          />
        ))}
        <h3>{changes.length > 0 ? 'What differs' : 'No setting differs'}</h3>
        {changes.map((change) => (
          <p key={change.setting} className="setting-change">
            {describeChange(change)}
          </p>
        ))}
      </div>
    </div>
  )
}

function Headline({ comparison, isStale }: { comparison: Comparison; isStale: boolean }): ReactNode {
  const { verdict, scenarios } = comparison
  return (
    <>
      <h3>
        {scenarios.length > 1 ? 'In all' : scenarios[0]!.name}:{' '}
        <span className={`verdict-${verdict}`}>{headlineOf(comparison)}</span>
        {isStale && ' (out of date)'}
      </h3>
      {sidesOf(comparison).map((side) => (
        <p key={side.verdict} className="verdict-side">
          <b className={`verdict-${side.verdict}`}>{side.title}:</b> {side.shifts.join('; ')}.
        </p>
      ))}
    </>
  )
}

const EXPECTATION_ICONS = { gained: CircleCheck, unclear: CircleHelp, lost: CircleX, unmet: CircleX }

function ScenarioNotes(props: { scenario: ScenarioComparison; seeds: number; isAlone: boolean }): ReactNode {
  const { scenario, seeds, isAlone } = props
  return (
    <>
      {!isAlone && (
        <h3>
          {scenario.name}:{' '}
          <span className={`verdict-${scenario.verdict}`}>{VERDICT_WORDS[scenario.verdict]}</span>
        </h3>
      )}
      <button
        className={`row wraps ${scenario.divergence ? 'severity-note' : 'dim'}`}
        title={scenario.divergence ? 'Go to that moment' : undefined}
        disabled={!scenario.divergence}
        onClick={() => goToDivergence(scenario)}
      >
        <Split />
        {describeDivergence(scenario, seeds)}
      </button>
      {scenario.expectations.map((change) => {
        const { number, verdict } = change
        if (verdict === 'kept') return null
        const Icon = EXPECTATION_ICONS[verdict]
        return (
          <div key={number} className="row wraps">
            <Icon className={`verdict-${verdict}`} />
            <p>
              <b className={`verdict-${verdict}`}>Expectation {verdict}.</b>{' '}
              {describeExpectation(change, seeds)}
            </p>
          </div>
        )
      })}
    </>
  )
}
