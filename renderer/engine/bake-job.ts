import type { Project } from '@drover/core/internal/project'
import { proxy } from 'comlink'
import type { Gesture } from '../documents/document-store.ts'
import { useDocuments } from '../documents/index.ts'
import { engineFor } from './engine.ts'
import { runJob, useJobs, type Outcome } from './jobs.ts'
import { useResults } from './results.ts'
import { joinSurfaces, type ArrivingTile } from './tile-surfaces.ts'

/** The drag, if any, that led to the bake on show. */
let shownGesture: Gesture | undefined

/** Bakes, showing tiles as they finish, and puts the navmesh in place of the one on show. */
export async function runBake(project: Project, force: boolean): Promise<Outcome<unknown>> {
  const { baked: shown, mapRevision } = useResults.getState()
  const { gesture } = useDocuments.getState()
  const baselineId = gesture && gesture === shownGesture ? shown?.baselineId : shown?.id
  const startMs = performance.now()
  let id = 0

  function showTiles(tiles: ArrivingTile[]): void {
    if (useJobs.getState().running.bake?.id === id)
      useResults.setState(({ arriving }) => ({ arriving: [...arriving, ...tiles] }))
  }
  const outcome = await runJob('bake', 'Baking', (job) => {
    id = job.id
    return engineFor(job).call((api) =>
      api.bake(id, project, { force, shownId: shown?.id, baselineId }, proxy(showTiles)),
    )
  })
  useResults.setState({ arriving: [] })
  if (outcome.status !== 'done') return outcome

  const agents = outcome.value.map((agent) => {
    const kept = shown?.agents.find((other) => other.id === agent.id)?.tiles
    const tiles = agent.tiles.map((tile) => (typeof tile === 'number' ? kept![tile]! : tile))
    return { ...agent, tiles, surface: joinSurfaces(tiles) }
  })
  shownGesture = gesture
  useResults.setState({
    baked: { id, baselineId, project, mapRevision, agents, tookMs: performance.now() - startMs },
  })
  return outcome
}
