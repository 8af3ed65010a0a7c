import { hotspotScenario, type Hotspot } from '@drover/core/internal/analysis/audit'
import { add, toLocal, type Vec3 } from '@drover/core/internal/space'
import { addNewScenario } from '../../../actions/new-scenario.ts'
import { documents, projectOf, scenarioFile } from '../../../state/documents/index.ts'
import { notify } from '../../../state/notices.ts'
import { seek } from '../../../state/playback/playback.ts'
import { bringIntoView, view } from '../../../state/view.ts'
import { auditView, CLOUD_TOOL, fearAudit } from './store.ts'

/** The ground shown round a hotspot, so that it is seen in its place. */
const MARGIN_YARDS = 14

export function showHotspot(hotspot: Hotspot): void {
  const { frame } = fearAudit.value!
  const { position, example, kind } = hotspot
  auditView.set({ hotspot, kind, ...(view.tool === CLOUD_TOOL && { spot: position }) })
  const margins: Vec3[] = [
    [MARGIN_YARDS, 0, MARGIN_YARDS],
    [-MARGIN_YARDS, 0, -MARGIN_YARDS],
  ]
  const points = [position, ...example.stops].map((point) => toLocal(frame, point))
  bringIntoView([...points, ...margins.map((margin) => add(points[0]!, margin))])
}

export function addHotspotScenario(hotspot: Hotspot): void {
  const text = hotspotScenario(hotspot, fearAudit.value!.settings, projectOf(documents)!)
  const scenarioName = addNewScenario(`fear-${hotspot.kind}`, text)
  view.set({ scenarioName })
  showHotspot(hotspot)
  seek(0)
  notify(
    `Added ${scenarioFile(scenarioName)}. It fails, here and in drover check, until the fault is mended.`,
  )
}
