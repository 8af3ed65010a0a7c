import { figure } from '../../../problems/index.ts'
import type { Check, Observation } from '../check.ts'
import { clustersOf } from '../clusters.ts'
import { liftYardsOf, MISFIT_YARDS, type Misfit } from '../patch/fit.ts'

const GAP_YARDS = 1.5 * MISFIT_YARDS

export const fitCheck: Check = {
  of: 'navmesh',
  run(survey, inquiry) {
    const misfits = inquiry
      .signs(({ misfits }) => misfits)
      .map((misfit) => ({
        ...misfit,
        size: misfit.kind === 'cut' ? 0 : (misfit.yards ?? Infinity),
      }))
    const messages: Record<Misfit['kind'], (yards: number) => string> = {
      cut: () =>
        `The navmesh passes through the map: solid geometry stands ${figure(liftYardsOf(inquiry.patches.rules), 1)} yd above it, so a bot would walk into it.`,
      buried: (yards) =>
        `The navmesh lies ${figure(yards, 1)} yd under the floor, so a bot would sink into it.`,
      floating: (yards) =>
        `The navmesh floats ${Number.isFinite(yards) ? `${figure(yards, 1)} yd above the floor` : 'with no floor under it'}.`,
    }
    // Ground that the navmesh lies under also cuts it, and that is one fault.
    return [
      misfits.filter(({ kind }) => kind === 'floating'),
      misfits.filter(({ kind }) => kind !== 'floating'),
    ]
      .flatMap((alike) => clustersOf(alike, GAP_YARDS))
      .map(({ worst: { kind, at, size, polygon }, members, radiusYards }): Observation => {
        const settings =
          kind === 'cut'
            ? "Lower bake.maxEdgeErrorCells or bake.detailSampleCells, or raise the agent's radiusYards."
            : 'Lower bake.detailSampleCells, bake.detailErrorCells or bake.maxEdgeErrorCells, so that it follows the ground.'
        return {
          code: kind === 'floating' ? 'floating' : 'through-geometry',
          severity: 'warning',
          at,
          size: members.length,
          radiusYards,
          baresFloor: kind !== 'cut',
          message: messages[kind](size),
          remedy: survey.isOpened
            ? `Check that the map is the one that the navmesh was baked from, and in its place. ${inquiry.rebakeOf(polygon, ' if the map has changed since')}`
            : settings,
        }
      })
  },
}
