import { TUNING_FILE } from '@drover/core/internal/project'
import {
  declaredSources,
  PRIORITY_RANGE,
  tierOf,
  TIERS,
  type RuleProblem,
  type Tuning,
} from '@drover/core/internal/runtime/tuning'
import { CircleCheck } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Gesture } from '../../state/documents/document-store.ts'
import { documents, tuningOf } from '../../state/documents/index.ts'
import { useStore, useStudio } from '../../state/hooks.ts'
import { ruleProblems } from '../../state/results/problems.ts'
import { sourceColour } from '../../state/source-colours.ts'
import { Callout, ProblemCallout, SeverityIcon } from '../../widgets/callout.tsx'
import { DocumentForm, ResetButton } from '../../widgets/forms/document-form.tsx'
import { OptInBox } from '../../widgets/forms/opt-in-box.tsx'
import { NumberInput, Slider } from '../../widgets/number-input.tsx'
import { SourceTag } from '../../widgets/source-tag.tsx'
import './priorities.css'

export default function Priorities(): ReactNode {
  const tuning = useStore(documents, tuningOf)
  const problems = useStudio(ruleProblems)
  const broken = problems.filter(({ severity }) => severity !== 'note')
  return (
    <>
      {tuning?.arbiter.mode === 'opt-in' && (
        <Callout severity="note">Only ticked sources are arbitrated. The others command directly.</Callout>
      )}
      <DocumentForm file={TUNING_FILE}>
        {tuning && <Table tuning={tuning} problems={problems} />}
      </DocumentForm>
      {tuning && (
        <div className="rules" tabIndex={broken.length > 0 ? 0 : undefined}>
          {broken.length === 0 && (
            <p className="rules-hold">
              <CircleCheck className="good" /> The ordering rules give no error or warning.
            </p>
          )}
          {broken.map((problem, index) => (
            <ProblemCallout key={index} problem={problem} />
          ))}
        </div>
      )}
    </>
  )
}

function Table({ tuning, problems }: { tuning: Tuning; problems: readonly RuleProblem[] }): ReactNode {
  // Rows keep their places during a drag, or the slider would move from under the pointer.
  const [orderInDrag, setOrderInDrag] = useState<Tuning['priorities']>()
  const ranked = Object.entries(orderInDrag ?? tuning.priorities).sort(([, a], [, b]) => b - a)
  const holdOrder = (): void => {
    setOrderInDrag(tuning.priorities)
    addEventListener('pointerup', () => setOrderInDrag(undefined), { once: true })
  }

  // One flat list, so that a row which changes tier keeps its element and with it the focus.
  return TIERS.flatMap(({ name, from }, index) => [
    <h3 key={name} className="tier">
      {name}
      <small>
        {from} to {(TIERS[index - 1]?.from ?? PRIORITY_RANGE.max + 1) - 1}
      </small>
    </h3>,
    ...ranked
      .filter(([, priority]) => tierOf(priority) === name)
      .map(([source]) => (
        <Row
          key={source}
          source={source}
          tuning={tuning}
          problem={problems.find(({ sources }) => sources.includes(source))}
          onGrab={holdOrder}
        />
      )),
  ])
}

function Row(props: {
  source: string
  tuning: Tuning
  problem: RuleProblem | undefined
  onGrab: () => void
}): ReactNode {
  const { source, tuning, problem, onGrab } = props
  const { edit } = documents
  const { priority: fallback, help } = declaredSources(tuning)[source]!
  const { mode } = tuning.arbiter
  const [value, colour] = [tuning.priorities[source]!, sourceColour(source)]
  const change = (next: number | undefined, gesture?: Gesture): void =>
    void edit(TUNING_FILE, ['priorities', source], next, gesture)
  const number = { label: source, value, range: PRIORITY_RANGE, onChange: change }

  return (
    <div className="priority" data-severity={problem?.severity} style={{ '--colour': colour }}>
      <span className="name" title={`${help} Default ${fallback}.`}>
        {mode === 'opt-in' && <OptInBox source={source} tuning={tuning} />}
        <SourceTag name={source} colour={colour} />
        {problem && (
          <span title={problem.message}>
            <SeverityIcon severity={problem.severity} />
          </span>
        )}
      </span>
      <span onPointerDown={onGrab}>
        <Slider {...number} />
      </span>
      <NumberInput {...number} />
      <ResetButton
        name={source}
        to={String(fallback)}
        isDefault={value === fallback}
        onReset={() => change(undefined)}
      />
    </div>
  )
}
