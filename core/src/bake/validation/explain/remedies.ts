// The changes of setting worth trying for each diagnosis, the mildest first.
import type { Project } from '../../../project/index.ts'
import type { Edit } from '../../../settings/index.ts'
import type { Diagnosis } from './diagnose.ts'

/** Below this share of the agent's size, a smaller agent is another creature and no remedy. */
const SMALLEST_SHARE = 0.3
const STEEPEST_DEGREES = 89
const FINEST_CELL_YARDS = 0.05

export function remediesFor(diagnosis: Diagnosis, project: Project, agentIndex: number): Edit[] {
  const { cellSizeYards, cellHeightYards } = project.bake
  const agent = project.agents[agentIndex]!
  const { measured = 0, limit = 0, setting, edge } = diagnosis
  const set = (values: unknown[], path = setting): Edit[] =>
    path ? values.map((value) => ({ path, value })) : []
  const halved = (key: 'cellSizeYards' | 'cellHeightYards'): Edit[] =>
    set(
      [project.bake[key] / 2].filter((yards) => yards >= FINEST_CELL_YARDS),
      ['bake', key],
    )
  const cellsOf = (cellYards: number, counts: number[]): number[] =>
    counts.map((count) => Number((count * cellYards).toFixed(4)))

  switch (diagnosis.stage) {
    case 'facing':
      return set(['both'])
    case 'slope':
      return set(
        [Math.ceil(measured), Math.ceil(measured) + 5].filter((degrees) => degrees <= STEEPEST_DEGREES),
      )
    case 'ledge': {
      const cells = Math.round(measured / cellHeightYards)
      return set(cellsOf(cellHeightYards, [cells, cells + 1]).filter((yards) => yards < agent.heightYards))
    }
    case 'headroom': {
      const cells = Math.floor(measured / cellHeightYards + 1e-3)
      const heights = cellsOf(cellHeightYards, [cells, cells - 1]).filter(
        (yards) => yards >= SMALLEST_SHARE * agent.heightYards,
      )
      return [...halved('cellHeightYards'), ...set(heights)]
    }
    case 'radius': {
      const cells = Math.round(limit / cellSizeYards)
      const radii = cellsOf(cellSizeYards, [...new Set([cells - 1, Math.floor(measured / cellSizeYards), 0])])
      return [
        ...(edge ? remediesFor(edge, project, agentIndex) : []),
        ...halved('cellSizeYards'),
        ...set(radii),
      ]
    }
    case 'object':
      return []
    case 'area':
      return set([true])
    case 'bounds':
      return set([undefined])
    case 'region':
      return set([Math.floor(Math.sqrt(measured) / cellSizeYards)])
    case 'outline':
      return set([1, 0.5].filter((cells) => cells < project.bake.maxEdgeErrorCells))
    case 'covered':
      return halved('cellSizeYards')
  }
}
