import {
  describeChange,
  describeDivergence,
  describeExpectation,
  SEED_COUNT,
  VERDICT_WORDS,
  type Comparison,
  type ScenarioComparison,
} from '@drover/core/internal/comparison'
import { CircleCheck, CircleX, Split, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStudio } from '../commands/watch-studio.ts'
import { Select } from '../controls/select.tsx'
import { useDocuments } from '../documents/index.ts'
import { baselinesOf } from './baselines.ts'
import {
  chosenBaseline,
  clearComparison,
  comparisonKey,
  goToDivergence,
  runComparison,
  useComparison,
} from './comparison.ts'
import { MetricTable } from './metric-table.tsx'
import { CountInput, NoResult, NothingToRun, RunButton, ScopeSelect } from './run-controls.tsx'
import { trialsNow } from './trials.ts'
import { showVariants } from './variants/variants-dialog.tsx'

export default function ComparePanel(): ReactNode {
  const { scope, seeds, shown, problems } = useComparison()
  const canRun = useStudio(() => trialsNow(scope) !== undefined)
  const isStale = useStudio(() => canRun && shown?.key !== comparisonKey())
  if (!canRun) return <NothingToRun />

  return (
    <>
      <div className="panel-bar run-bar">
        <span className="dim">Against</span>
        <BaselineSelect />
        <ScopeSelect scope={scope} onChange={(chosen) => useComparison.setState({ scope: chosen })} />
        <CountInput
          label="Seeds"
          help="Both tunings run on each. More give narrower intervals."
          value={seeds}
          limits={SEED_COUNT}
          onChange={(count) => useComparison.setState({ seeds: count })}
        />
        <RunButton kind="compare" label="Compare" run={runComparison} />
        <span className="spacer ellipsis">
          {shown && isStale && <span className="severity-warning">Out of date: compare again.</span>}
        </span>
        <button className="button" onClick={() => void showVariants()}>
          Variants…
        </button>
        <button
          className="button icon"
          title="Clear the comparison and its ghosts"
          aria-label="Clear the comparison"
          disabled={!shown}
          onClick={clearComparison}
        >
          <X />
        </button>
      </div>
      {shown ? (
        <Results comparison={shown.comparison} />
      ) : (
        <NoResult kind="compare" problems={problems}>
          Is it better? Edit the tuning, or choose another arbiter mode above, and press Compare. The other
          run’s bots then walk as ghosts.
        </NoResult>
      )}
    </>
  )
}

function BaselineSelect(): ReactNode {
  const baselines = baselinesOf(useDocuments())
  return (
    <Select
      label="Compare against"
      value={chosenBaseline().id}
      choices={baselines.map(({ id }) => id)}
      nameOf={(id) => baselines.find((baseline) => baseline.id === id)!.label}
      onChange={(against) => useComparison.setState({ against })}
    />
  )
}

function Results({ comparison }: { comparison: Comparison }): ReactNode {
  const { verdict, metrics, scenarios, changes, seeds } = comparison
  return (
    <div className="columns">
      <div className="scroll fitted" tabIndex={0}>
        <MetricTable changes={metrics} />
      </div>
      <div className="scroll comparison-notes" tabIndex={0}>
        {scenarios.length > 1 && <Heading name="In all" verdict={verdict} />}
        {scenarios.map((scenario) => (
          <ScenarioNotes key={scenario.name} scenario={scenario} seeds={seeds} />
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

const Heading = ({ name, verdict }: Pick<ScenarioComparison, 'name' | 'verdict'>): ReactNode => (
  <h3>
    {name}: <span className={`verdict-${verdict}`}>{VERDICT_WORDS[verdict]}</span>
  </h3>
)

function ScenarioNotes({ scenario, seeds }: { scenario: ScenarioComparison; seeds: number }): ReactNode {
  return (
    <>
      <Heading {...scenario} />
      <button
        className={`row wraps ${scenario.divergence ? 'severity-note' : 'dim'}`}
        title={scenario.divergence ? 'Go to that moment' : undefined}
        disabled={!scenario.divergence}
        onClick={() => goToDivergence(scenario)}
      >
        <Split />
        {describeDivergence(scenario, seeds)}
      </button>
      {scenario.expectations.map(
        (change, index) =>
          change.verdict !== 'kept' && (
            <div key={index} className="row wraps">
              {change.verdict === 'gained' ? (
                <CircleCheck className="good" />
              ) : (
                <CircleX className={`verdict-${change.verdict}`} />
              )}
              <p>
                <b className={`verdict-${change.verdict}`}>Expectation {change.verdict}.</b>{' '}
                {describeExpectation(change, seeds)}
              </p>
            </div>
          ),
      )}
    </>
  )
}
