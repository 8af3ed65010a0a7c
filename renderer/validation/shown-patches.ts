// The patches on show. Each list keeps its identity until it changes, so that its meshes and legend are kept too.
import { shallow } from 'zustand/shallow'
import { useResults } from '../engine/results.ts'
import { useView } from '../view/view-store.ts'
import {
  areaPatches,
  changePatches,
  islandPatches,
  stagePatches,
  tilePatches,
  type Patch,
} from './patches.ts'
import { useValidation, viewedAgent } from './store.ts'

function remembered<Inputs extends unknown[]>(
  make: (...inputs: Inputs) => Patch[],
): (...inputs: Inputs) => Patch[] {
  let last: { inputs: Inputs; patches: Patch[] } | undefined
  return (...inputs) => {
    if (!last || !shallow(last.inputs, inputs)) last = { inputs, patches: make(...inputs) }
    return last.patches
  }
}

const byTile = remembered(tilePatches)
const byArea = remembered(areaPatches)
const byIsland = remembered(islandPatches)
const byChange = remembered(changePatches)
const byStage = remembered(stagePatches)

/** Undefined where the navmesh has its plain colour. */
export function shownColouring(): Patch[] | undefined {
  const { colouring, islands } = useValidation.getState()
  const agent = viewedAgent()
  if (!agent) return undefined
  if (colouring === 'tile') return byTile(agent)
  if (colouring === 'area') return byArea(agent.surface, useResults.getState().baked!.project.areas)
  return colouring === 'island' && islands?.agent === agent
    ? byIsland(agent.surface, islands.numbers)
    : undefined
}

export function shownChange(): Patch[] | undefined {
  const { change } = useValidation.getState()
  return change && byChange(change)
}

export function shownStage(): Patch[] | undefined {
  const { stages, stage } = useValidation.getState()
  return stages && useView.getState().tool === 'stages' ? byStage(stages, stage) : undefined
}
