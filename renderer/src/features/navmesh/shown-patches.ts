// The patches on show. Each list keeps its identity until it changes, so that its meshes and legend are kept too.
import { viewedAgent } from '../../state/results/navmesh.ts'
import { results } from '../../state/results/results.ts'
import { cached } from '../../state/store.ts'
import { isUsing } from '../../state/view.ts'
import { shownTerrains } from '../../viewport/terrains.ts'
import {
  areaPatches,
  changePatches,
  islandPatches,
  stagePatches,
  terrainPatches,
  tilePatches,
  type Patch,
} from './patches.ts'
import { islandNumbers, lastRebake, tileStages } from './questions.ts'
import { probes } from './store.ts'

/** Undefined where the navmesh has its plain colour. */
export const shownColouring = cached((): Patch[] | undefined => {
  const [{ colouring }, agent] = [probes, viewedAgent()]
  if (!agent) return undefined
  if (colouring === 'tile') return tilePatches(agent)
  if (colouring === 'area' && agent.server) return terrainPatches(agent.surface, shownTerrains())
  if (colouring === 'area') return areaPatches(agent.surface, results.baked!.project.areas)
  const islands = islandNumbers.value
  return islands?.agent === agent ? islandPatches(agent.surface, islands.numbers) : undefined
})

export const shownChange = cached((): Patch[] | undefined => {
  const change = lastRebake.value
  return change && change !== probes.dismissed ? changePatches(change) : undefined
})

export const shownStage = cached((): Patch[] | undefined => {
  const stages = tileStages.value
  return stages && isUsing('stages') ? stagePatches(stages, probes.stage) : undefined
})
