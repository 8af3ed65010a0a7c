import { counted, figure } from '@drover/core/internal/problems'
import { Scan } from 'lucide-react'
import type { ReactNode } from 'react'
import { cornersRound } from '../../actions/show-place.ts'
import { useStudio } from '../../state/hooks.ts'
import { bringIntoView } from '../../state/view.ts'
import { Card } from '../../viewport/card.tsx'
import { SourceTag } from '../../widgets/source-tag.tsx'
import { markedFaults } from './fault-marks.ts'
import { MARKS } from './faults.ts'
import { huntView } from './store.ts'
import { isWatchingFault } from './watching.ts'
import './hunt.css'

const MARGIN_YARDS = 10

/** The legend of the faults' marks. It makes way for a fault that is being watched. */
export function FaultLegend(): ReactNode {
  const marked = useStudio(markedFaults)
  const isWatching = useStudio(isWatchingFault)
  if (marked.length === 0 || isWatching) return null
  const byMark = Map.groupBy(marked, ({ mark }) => mark)
  return (
    <div className="fault-legend">
      <Card
        title={`Hunt: ${counted(marked.length, 'fault')}`}
        onClose={() => huntView.set({ isOnMap: false })}
      >
        <ul className="patch-legend">
          {Object.values(MARKS).map(
            (mark) =>
              byMark.has(mark) && (
                <li key={mark.name}>
                  <SourceTag {...mark} /> <small>{figure(byMark.get(mark)!.length)}</small>
                </li>
              ),
          )}
        </ul>
        <button
          className="button"
          onClick={() => bringIntoView(marked.flatMap(({ at }) => cornersRound(at, MARGIN_YARDS)))}
        >
          <Scan /> Frame them all
        </button>
      </Card>
    </div>
  )
}
