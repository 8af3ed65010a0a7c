import { counted, figure } from '@drover/core/internal/problems'
import type { ReactNode } from 'react'
import { showPlace } from '../../actions/show-place.ts'
import { scenarioFile } from '../../state/documents/index.ts'
import { useStudio } from '../../state/hooks.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { recordings } from '../../state/playback/recordings.ts'
import { view } from '../../state/view.ts'
import { Card } from '../../viewport/card.tsx'
import { HeatScale } from '../../viewport/heat-scale.tsx'
import { titleOfCode } from '../../widgets/code-title.ts'
import { showHeat } from './actions.ts'
import { chosenCode, heatMap, recordingsView, reviewedCount } from './store.ts'
import './recordings.css'

export function RecordingCards(): ReactNode {
  return (
    <div className="navmesh-cards" data-row="third" data-side="left">
      <MadeCard />
      <HeatCard />
    </div>
  )
}

function MadeCard(): ReactNode {
  const made = useStudio(() => recordingsView.made)
  const isOnShow = useStudio(() => !onShow.feed && view.scenarioName === recordingsView.made?.scenarioName)
  if (!made || !isOnShow) return null
  return (
    <Card title="Scenario added" onClose={() => recordingsView.set({ made: undefined })}>
      <small>{scenarioFile(made.scenarioName)}</small>
      <p role="status">{made.words}</p>
    </Card>
  )
}

function HeatCard(): ReactNode {
  const heat = useStudio(() => heatMap.value)
  const code = useStudio(chosenCode)
  const count = useStudio(reviewedCount)
  const isStale = useStudio(() => recordings.all.some((each) => each.isStale))
  if (!heat || count === 0) return null
  return (
    <Card title={`Heat map: ${code ? titleOfCode(code) : 'all problems'}`} onClose={() => showHeat(false)}>
      {heat.steps.length > 0 && <HeatScale steps={heat.steps} />}
      <small>
        {heat.steps.length > 0 ? `Problems within ${figure(heat.radiusYards)} yd,` : 'No problem was found'}{' '}
        in {counted(count, 'recording')}.{isStale && <span className="severity-warning"> Out of date.</span>}
      </small>
      <ol className="heat-peaks" aria-label="Worst places">
        {heat.peaks.map(({ at, problems, recordings: among }, index) => (
          <li key={index}>
            <button className="row" onClick={() => showPlace(at, 4 * heat.radiusYards)}>
              <span className="spacer">{counted(problems, 'problem')}</span>
              <small>in {counted(among, 'recording')}</small>
            </button>
          </li>
        ))}
      </ol>
    </Card>
  )
}
