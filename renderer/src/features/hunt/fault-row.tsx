import { describeFault, type Fault } from '@drover/core/internal/analysis/hunt'
import { counted, figure } from '@drover/core/internal/problems'
import { Check } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { useStudio } from '../../state/hooks.ts'
import { backToScenario } from '../../state/playback/on-show.ts'
import { view } from '../../state/view.ts'
import { titleOfCode } from '../../widgets/code-title.ts'
import { applyCure, beingExamined, examine, keepFault, keptAs } from './actions.ts'
import { isThere, markOf, type ListedFault } from './faults.ts'
import { hunting } from './store.ts'
import { watchedFault, watchFault } from './watching.ts'

const STANDINGS = {
  current: undefined,
  stale: undefined,
  there: { text: 'Still there.', tone: 'severity-warning' },
  gone: { text: 'Gone.', tone: 'good' },
  unfit: { text: 'Its scenario no longer fits the project.', tone: 'dim' },
}

export function FaultRow({ listed }: { listed: ListedFault }): ReactNode {
  const { fault, rank, standing } = listed
  const isWatched = useStudio(() => watchedFault()?.fault.id === fault.id)
  const row = useRef<HTMLLIElement>(null)
  useEffect(() => {
    if (isWatched) row.current!.scrollIntoView({ block: 'nearest' })
  }, [isWatched])
  const [mark, said, advice] = [markOf(listed), STANDINGS[standing], adviceOn(listed)]
  return (
    <li ref={row} className="row fault" data-standing={standing} aria-current={isWatched}>
      <button onClick={() => watchFault(fault.id)}>
        <span className="fault-title" title="Watch it">
          <span className="swatch" style={{ '--colour': mark.colour }} />
          <span className="dim">#{rank}</span>
          <b>{titleOfCode(fault.code)}</b>
          <small title={`In ${counted(fault.count, 'encounter')}`}>×{figure(fault.count)}</small>
        </span>
        <span className={isWatched ? undefined : 'ellipsis'} title={`${said?.text ?? ''} ${fault.message}`}>
          {said && <b className={said.tone}>{said.text} </b>}
          {fault.message}
        </span>
        <small className="blame">{mark.name}</small>
        {isWatched ? (
          <Details listed={listed} />
        ) : (
          <small className="ellipsis" title={advice}>
            {advice}
          </small>
        )}
      </button>
      <CureButton listed={listed} />
      <KeepButton fault={fault} />
    </li>
  )
}

function adviceOn({ fault: { cure, blame, remedy }, standing }: ListedFault): string {
  if (standing === 'gone') return 'Keep its scenario, and a check will fail if it comes back.'
  if (cure) return `Cure: ${cure.label}`
  return `${blame ? 'No single change was found to cure it.' : 'No cure has been tried yet.'} ${remedy ?? ''}`
}

/** That a cure harms no scenario is known only of the files that it was tried on. */
function Details({ listed }: { listed: ListedFault }): ReactNode {
  const lines = listed.standing === 'current' ? describeFault(listed.fault).slice(1) : [adviceOn(listed)]
  return (
    <small className="details">
      {lines.map((line) => (
        <span key={line}>{line}</span>
      ))}
    </small>
  )
}

function CureButton({ listed }: { listed: ListedFault }): ReactNode {
  const { fault, standing } = listed
  const examinedId = useStudio(beingExamined)
  const isHunting = useStudio(() => hunting.isRunning)
  if (examinedId === fault.id) return <progress aria-label="Trying cures" />
  if (standing === 'gone' || standing === 'unfit') return null
  const disabled = !isThere(listed) || examinedId !== undefined
  if (fault.cure) {
    const how = standing === 'current' ? '' : ' It is first tried again, on the project as it is now.'
    return (
      <button
        className="button"
        title={`${fault.cure.label}, in ${fault.cure.file}.${how}`}
        disabled={disabled}
        onClick={() => void applyCure(listed)}
      >
        Apply cure
      </button>
    )
  }
  // A hunt that is under way comes to each fault by itself.
  if (fault.blame ? standing === 'current' : isHunting) return null
  return (
    <button
      className="button"
      title="Shrink it, and try cures on the project as it is now"
      disabled={disabled}
      onClick={() => void examine(fault)}
    >
      Find a cure
    </button>
  )
}

function KeepButton({ fault }: { fault: Fault }): ReactNode {
  const scenarioName = useStudio(() => keptAs(fault))
  function turnToIt(): void {
    backToScenario()
    view.set({ scenarioName })
  }
  return scenarioName === undefined ? (
    <button
      className="button keep"
      title="Add its scenario to the project, as a test that fails whenever the fault is there"
      onClick={() => keepFault(fault)}
    >
      Keep
    </button>
  ) : (
    <button className="button keep" title={`Go to the scenario ${scenarioName}`} onClick={turnToIt}>
      <Check /> Kept
    </button>
  )
}
