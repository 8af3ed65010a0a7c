import { DroverError, suggestName } from '../../problems/index.ts'
import { drawsFor } from '../../random/index.ts'
import { alongHeading, AXES, fromDetour, radians, toDetour, type Axes } from '../../space/index.ts'
import { checkScale, type FearSettings, type Tuning } from '../tuning/index.ts'
import type { FearAdapters } from './adapters.ts'
import { baseHeading, casterDistance, facingTurn, legRange } from './bands.ts'
import { checkLeg, type Terrain } from './check-leg.ts'
import type { FearPolicy, FleeDecision, FleeLeg, FleeSituation } from './decision.ts'

/**
 * What a fear planner is made of.
 * @example
 * const options: FearPlannerOptions = { tuning, worldUnitsPerYard: 1, axes: 'y-up', seed: 1, adapters }
 */
export interface FearPlannerOptions {
  readonly tuning: Tuning
  readonly worldUnitsPerYard: number
  readonly axes: Axes
  readonly seed: number
  /** Without them, every decision is `no-navigation`. */
  readonly adapters: FearAdapters | undefined
}

interface Plan extends Terrain {
  readonly seed: number
  /** Server profiles measure angles from the game's own X axis, whichever axes positions are given in. */
  readonly gameAxes: Axes
}

/**
 * Picks the legs of a flight. It keeps no state, so one planner serves every actor on a navmesh.
 * @example
 * const fear = new FearPlanner({ tuning, worldUnitsPerYard: 1, axes: 'y-up', seed: 1, adapters })
 */
export class FearPlanner implements FearPolicy {
  readonly #plan: Plan

  constructor({ tuning, worldUnitsPerYard, axes, seed, adapters }: FearPlannerOptions) {
    checkScale(worldUnitsPerYard)
    if (!AXES.includes(axes)) {
      const message = `axes cannot be ${JSON.stringify(axes)}.`
      throw new DroverError({ code: 'bad-axes', message, remedy: suggestName('', AXES) })
    }
    this.#plan = { fear: tuning.fear, worldUnitsPerYard, axes, gameAxes: axes, seed, adapters }
  }

  decide(situation: FleeSituation): FleeDecision {
    return decide(this.#plan, situation)
  }
}

/** The planner in the local frame. It picks the legs that a `FearPlanner` picks in a game with `gameAxes`. */
export function localPlanner({
  fear,
  seed,
  adapters,
  gameAxes,
}: Omit<Plan, 'worldUnitsPerYard' | 'axes'>): FearPolicy {
  const plan: Plan = { fear, worldUnitsPerYard: 1, axes: 'y-up', gameAxes, seed, adapters }
  return { decide: (situation) => decide(plan, situation) }
}

function decide(plan: Plan, situation: FleeSituation): FleeDecision {
  const { fear, worldUnitsPerYard, axes, gameAxes, seed } = plan
  const { actorId, casterId = '', appliedAtMs, index, failures, casterPosition, from } = situation
  const draw = drawsFor(seed, actorId, casterId, appliedAtMs, index)

  // Headings are drawn in Detour's frame, so that a seed gives the same leg whatever the game's axes.
  const victim = toDetour(axes, from)
  const heeded = fear.fallsBack && failures >= fear.failuresBeforeFallback ? undefined : casterPosition
  const caster = heeded && toDetour(axes, heeded)
  const range = legRange(fear, caster && casterDistance(fear, victim, caster) / worldUnitsPerYard)
  const base = caster ? baseHeading(range, caster, victim, gameAxes) : 0
  const turn = fear.addsFacing ? facingTurn(toDetour(axes, facingOf(situation)), gameAxes) : 0
  const spread = radians(range.spreadDegrees)

  const drawnYards = draw(range.minYards, range.maxYards)
  const heading = base + turn + draw(-spread, spread)
  const candidate = fromDetour(axes, alongHeading(victim, heading, drawnYards * worldUnitsPerYard))
  const leg = checkLeg(plan, from, candidate)
  const waitMs = draw(fear.waitMinMs, fear.waitMaxMs)
  const nextDecisionAtMs = situation.nowMs + delayAfter(leg, situation.speedYardsPerSecond, waitMs, fear)
  const { band } = range
  // Spelt out, since merging two objects is slow, and an audit makes decisions by the hundred thousand.
  if (leg.outcome !== 'moving')
    return { outcome: leg.outcome, band, from, drawnYards, candidate, nextDecisionAtMs }
  const { outcome, goal, waypoints, pathYards } = leg
  return { outcome, goal, waypoints, pathYards, band, from, drawnYards, candidate, nextDecisionAtMs }
}

function facingOf({ facing, actorId }: FleeSituation): NonNullable<FleeSituation['facing']> {
  if (facing) return facing
  throw new DroverError({
    code: 'no-facing',
    message: `fear.addsFacing is on, but the planner was not told which way "${actorId}" faces.`,
    remedy: 'Give its mover a forward() method, or give decide() a facing.',
  })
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
