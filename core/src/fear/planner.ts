import { DroverError, suggestName } from '../problems/index.ts'
import { drawsFor } from '../random/index.ts'
import {
  add,
  alongHeading,
  AXES,
  fromDetour,
  groundDistance,
  headingBetween,
  pathLength,
  radians,
  toDetour,
  type Axes,
  type Vec3,
} from '../space/index.ts'
import { checkScale, type FearSettings, type Tuning } from '../tuning/index.ts'
import type { FearAdapters } from './adapters.ts'
import { legRange } from './bands.ts'
import type { FearPolicy, FleeDecision, FleeLeg, FleeSituation } from './decision.ts'

export interface FearPlannerOptions {
  readonly tuning: Tuning
  readonly worldUnitsPerYard: number
  readonly axes: Axes
  readonly seed: number
  /** Without them, every decision is `no-navigation`. */
  readonly adapters: FearAdapters | undefined
}

/** Picks the legs of a flight. It keeps no state, so one planner serves every actor on a navmesh. */
export class FearPlanner implements FearPolicy {
  readonly #options: FearPlannerOptions

  constructor(options: FearPlannerOptions) {
    checkScale(options.worldUnitsPerYard)
    if (!AXES.includes(options.axes)) {
      const message = `axes cannot be ${JSON.stringify(options.axes)}.`
      throw new DroverError({ code: 'bad-axes', message, remedy: suggestName('', AXES) })
    }
    this.#options = options
  }

  decide(situation: FleeSituation): FleeDecision {
    const { tuning, worldUnitsPerYard, axes, seed } = this.#options
    const { actorId, casterId = '', appliedAtMs, index, failures, casterPosition, from } = situation
    const draw = drawsFor(seed, actorId, casterId, appliedAtMs, index)

    // Headings are drawn in Detour's frame, so that a seed gives the same leg whatever the game's axes.
    const victim = toDetour(axes, from)
    const heeded = failures < tuning.fear.failuresBeforeFallback ? casterPosition : undefined
    const caster = heeded && toDetour(axes, heeded)
    const range = legRange(tuning.fear, caster && groundDistance(victim, caster) / worldUnitsPerYard)
    const away = caster && range.heading !== 'any' ? headingBetween(caster, victim) : 0
    const spread = radians(range.spreadDegrees)

    const drawnYards = draw(range.minYards, range.maxYards)
    const heading = away + (range.heading === 'toward' ? Math.PI : 0) + draw(-spread, spread)
    const candidate = fromDetour(axes, alongHeading(victim, heading, drawnYards * worldUnitsPerYard))
    const leg = this.#check(from, candidate)
    const waitMs = draw(tuning.fear.waitMinMs, tuning.fear.waitMaxMs)
    const nextDecisionAtMs =
      situation.nowMs + delayAfter(leg, situation.speedYardsPerSecond, waitMs, tuning.fear)
    return { ...leg, band: range.band, from, drawnYards, candidate, nextDecisionAtMs }
  }

  #check(from: Vec3, candidate: Vec3): FleeLeg {
    const { tuning, worldUnitsPerYard, axes, adapters } = this.#options
    const { maxSnapYards, eyeHeightYards, minPathYards, maxPathYards } = tuning.fear
    if (!adapters || adapters.isReady?.() === false) return { outcome: 'no-navigation' }

    const reached = adapters.cutShort?.(from, candidate) ?? candidate
    const goal = adapters.project(from, reached)
    const snap = goal && groundDistance(toDetour(axes, goal), toDetour(axes, reached))
    if (!goal || !(snap! <= maxSnapYards * worldUnitsPerYard)) return { outcome: 'unsafe-projection' }

    const toEyes = fromDetour(axes, [0, eyeHeightYards * worldUnitsPerYard, 0])
    if (!adapters.hasSight(add(from, toEyes), add(goal, toEyes))) return { outcome: 'no-sight' }

    const waypoints = adapters.findPath(from, goal)
    if (!waypoints?.length) return { outcome: 'no-path' }
    const pathYards = pathLength(waypoints) / worldUnitsPerYard
    if (pathYards < minPathYards) return { outcome: 'too-short' }
    return pathYards <= maxPathYards
      ? { outcome: 'moving', goal, waypoints, pathYards }
      : { outcome: 'too-long' }
  }
}

/** The time from one decision to the next: the walk and a rest, or the pause before a retry. */
export function delayAfter(
  leg: FleeLeg,
  speedYardsPerSecond: number,
  waitMs: number,
  fear: FearSettings,
): number {
  if (leg.outcome !== 'moving') return leg.outcome === 'no-sight' ? fear.noSightRetryMs : fear.retryMs
  const walkMs = speedYardsPerSecond > 0 ? (leg.pathYards / speedYardsPerSecond) * 1000 : 0
  return Math.round(walkMs + waitMs)
}
