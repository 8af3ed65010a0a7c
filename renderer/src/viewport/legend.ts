import type { Recording } from '@drover/core/internal/analysis/trace'
import type { Arc } from '@drover/core/internal/runtime/navigation'
import { CONTROL_KINDS } from '@drover/core/internal/runtime/status-effects'
import {
  driverOf,
  HAZARD_COLOUR,
  LEAP_COLOURS,
  NAVMESH_COLOUR,
  type Driver,
} from '../state/source-colours.ts'

/** Every colour that the run shows at some moment, so that the legend holds still while it plays. */
export function legendOf(recording: Recording | undefined, hasNavmesh: boolean, isOfGame = false): Driver[] {
  const { actors = [], sources = [], hazards = [] } = recording ?? {}
  const seen = <Name>(names: readonly Name[], column: 'sources' | 'controls'): Name[] =>
    names.filter((_, index) => actors.some((track) => track[column].includes(index)))
  const unclaimed = driverOf({ source: undefined, control: undefined })
  return [
    ...seen(sources, 'sources').map((source) => driverOf({ source, control: undefined })),
    ...seen(CONTROL_KINDS, 'controls').map((control) => driverOf({ source: undefined, control })),
    ...(actors.length ? [isOfGame ? { ...unclaimed, name: 'no source recorded' } : unclaimed] : []),
    ...(hazards.length ? [{ name: 'hazard', colour: HAZARD_COLOUR }] : []),
    ...(hasNavmesh ? [{ name: 'navmesh', colour: NAVMESH_COLOUR }] : []),
  ]
}

/** The kinds of link that the bake has placed. */
export function leapLegendOf(arcs: readonly Arc[] = []): Driver[] {
  return Object.entries(LEAP_COLOURS)
    .filter(([kind]) => arcs.some((arc) => arc.kind === kind))
    .map(([name, colour]) => ({ name, colour }))
}
