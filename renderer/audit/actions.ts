import { hotspotScenario, type Hotspot } from '@drover/core/internal/analysis/audit'
import { freeId } from '@drover/core/internal/editing'
import { scenarioPath } from '@drover/core/internal/project'
import { add, toLocal, type Vec3 } from '@drover/core/internal/space'
import { projectOf, scenarioNamesOf, useDocuments } from '../documents/index.ts'
import { engine, engineFor } from '../engine/engine.ts'
import { runJob, useJobs } from '../engine/jobs.ts'
import { seek } from '../playback/playback.ts'
import { notify } from '../view/notices.ts'
import { bringIntoView, useView } from '../view/view-store.ts'
import { auditInputs, CLOUD_TOOL, useAudit } from './store.ts'

/** The ground shown round a hotspot, so that it is seen in its place. */
const MARGIN_YARDS = 14

export async function runAudit(): Promise<void> {
  const { project, tuning, settings, key } = auditInputs()!
  useAudit.setState({ failure: undefined })
  const outcome = await runJob('audit', 'Auditing fear', (job) =>
    engineFor(job).call((api) => api.auditFear(job.id, project, tuning, settings)),
  )
  if (outcome.status === 'failed') useAudit.setState({ failure: outcome.problems[0] })
  if (outcome.status !== 'done') return
  const audit = outcome.value
  const kind = useAudit.getState().kind ?? audit.hotspots[0]?.kind ?? 'frozen'
  useAudit.setState({ audit, auditKey: key, kind, hotspot: undefined })
}

export function showHotspot(hotspot: Hotspot): void {
  const { frame } = useAudit.getState().audit!
  const { position, example, kind } = hotspot
  useAudit.setState({ hotspot, kind, ...(useView.getState().tool === CLOUD_TOOL && { spot: position }) })
  const margins: Vec3[] = [
    [MARGIN_YARDS, 0, MARGIN_YARDS],
    [-MARGIN_YARDS, 0, -MARGIN_YARDS],
  ]
  const points = [position, ...example.stops].map((point) => toLocal(frame, point))
  bringIntoView([...points, ...margins.map((margin) => add(points[0]!, margin))])
}

export function addHotspotScenario(hotspot: Hotspot): void {
  const documents = useDocuments.getState()
  const taken = new Set(scenarioNamesOf(documents).map((name) => name.toLowerCase()))
  const scenarioName = freeId(`fear-${hotspot.kind}`, taken)
  const text = hotspotScenario(hotspot, useAudit.getState().audit!.settings, projectOf(documents)!)
  documents.write({ [scenarioPath(scenarioName)]: text })
  useView.setState({ scenarioName })
  showHotspot(hotspot)
  seek(0)
  notify(
    `Added ${scenarioPath(scenarioName)}. It fails, here and in drover check, until the fault is mended.`,
  )
}

let cloudKey: string | undefined

/** Keeps the cloud in step with its spot and the tuning. One that is being worked out finishes first, so a drag flows. */
export function followWithCloud(): void {
  const { spot } = useAudit.getState()
  if (!spot) cloudKey = undefined
  else if (useView.getState().tool !== CLOUD_TOOL)
    useAudit.setState({ spot: undefined, cloud: undefined, cloudFailure: undefined })
  else if (!useJobs.getState().running.cloud) void refreshCloud(spot)
}

async function refreshCloud(spot: Vec3): Promise<void> {
  const inputs = auditInputs()
  if (!inputs || cloudKey === inputs.key + spot.join()) return
  cloudKey = inputs.key + spot.join()
  const outcome = await runJob('cloud', 'Casting 1,000 fears', () =>
    engine().call((api) => api.fearCloud(inputs.project, inputs.tuning, inputs.settings, spot)),
  )
  if (!useAudit.getState().spot) return
  if (outcome.status === 'done') useAudit.setState({ cloud: outcome.value, cloudFailure: undefined })
  if (outcome.status === 'failed') useAudit.setState({ cloud: undefined, cloudFailure: outcome.problems[0] })
  if (outcome.status === 'cancelled') useView.setState({ tool: 'select' })
}
