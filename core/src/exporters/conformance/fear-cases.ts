import { drawsFor } from '../../random/index.ts'
import {
  FearPlanner,
  OPEN_PLAIN,
  quietBandOf,
  type FearAdapters,
  type FleeSituation,
} from '../../runtime/fear/index.ts'
import type { FearSettings, Tuning } from '../../runtime/tuning/index.ts'
import { fromDetour, lerp, type Axes } from '../../space/index.ts'

/** Level ground without end, and the same with one query that always fails. */
const GROUNDS = {
  open: OPEN_PLAIN,
  'no-ground': { ...OPEN_PLAIN, project: () => undefined },
  'no-sight': { ...OPEN_PLAIN, hasSight: () => false },
  'no-path': { ...OPEN_PLAIN, findPath: () => undefined },
  'partial-path': {
    ...OPEN_PLAIN,
    findPath: () => undefined,
    findPartialPath: (from, to) => [from, lerp(from, to, 0.5)],
  },
} satisfies Record<string, FearAdapters>

/** Along the axes, distances are exact in any language, so the bands' very edges can be tried. */
const ALONG_AXES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const
const ASLANT = [
  [0.6, 0.8],
  [-0.8, 0.6],
  [-0.6, -0.8],
  [0.28, -0.96],
] as const
const SEED = 1
/** A step over an edge that even 32-bit arithmetic can see. */
const HAIR_YARDS = 0.001

interface Setting {
  /** Where the caster stands on the ground, from the victim. */
  readonly caster?: readonly [number, number]
  /** How far above the victim it stands. */
  readonly aboveYards?: number
  readonly failures?: number
  readonly ground?: keyof typeof GROUNDS
  /** In place of the tuning's. */
  readonly fear?: Partial<FearSettings>
}

/** Single flee decisions, each with its random numbers and what the studio's own planner makes of them. */
export function fearCases(tuning: Tuning, axes: Axes): object[] {
  const { pointBlankYards, combatReachYards, failuresBeforeFallback } = tuning.fear
  const { fromYards, toYards } = quietBandOf(tuning.fear)
  const ring =
    (bearings: readonly (readonly [number, number])[]) =>
    (yards: number): Setting[] =>
      bearings.map(([x, z]) => ({ caster: [x * yards + 0, z * yards + 0] }))
  const inBands = [0.1, 0.5, 0.97].map((share) => share * fromYards)
  const caster = [fromYards / 2, 0] as const
  const edges = [pointBlankYards + 2 * combatReachYards, fromYards, toYards]
  const settings: Setting[] = [
    ...[0, ...edges].flatMap(ring(ALONG_AXES)),
    ...[...inBands, (fromYards + toYards) / 2, toYards + 0.5, toYards * 2].flatMap(
      ring([...ALONG_AXES, ...ASLANT]),
    ),
    ...Array.from({ length: 8 }, () => ({})),
    ...[Math.max(0, failuresBeforeFallback - 1), failuresBeforeFallback].map((failures) => ({
      caster,
      failures,
    })),
    ...(['no-ground', 'no-sight', 'no-path'] as const).map((ground) => ({ caster, ground })),
    // Each is in another band, or draws another length, if height counts.
    ...[0.5, 1, -1, 2].map((share) => ({ caster, aboveYards: share * fromYards })),
    ...edges
      .flatMap((yards) => [Math.max(0, yards - HAIR_YARDS), yards + HAIR_YARDS])
      .flatMap(ring(ALONG_AXES)),
    // Half of a leg from the edge of the near band is too short.
    ...[...inBands, toYards].flatMap((yards) =>
      [true, false].map((acceptsPartialPaths): Setting => ({
        caster: [yards, 0],
        ground: 'partial-path',
        fear: { acceptsPartialPaths },
      })),
    ),
  ]
  return settings.map((setting, index) => caseOf(tuning, axes, setting, index))
}

function caseOf(
  tuning: Tuning,
  axes: Axes,
  { caster, aboveYards = 0, failures = 0, ground = 'open', fear }: Setting,
  index: number,
): object {
  const [facingX, facingZ] = ASLANT[index % ASLANT.length]!
  const situation: FleeSituation = {
    actorId: 'victim',
    casterId: caster && 'caster',
    appliedAtMs: 0,
    index,
    failures,
    nowMs: 1000,
    from: [0, 0, 0],
    facing: fromDetour(axes, [facingX, 0, facingZ]),
    casterPosition: caster && fromDetour(axes, [caster[0], aboveYards, caster[1]]),
    speedYardsPerSecond: tuning.actors.speedYardsPerSecond,
  }
  const draw = drawsFor(SEED, situation.actorId, situation.casterId ?? '', situation.appliedAtMs, index)
  const draws = { length: draw(0, 1), heading: draw(0, 1), wait: draw(0, 1) }
  const planner = new FearPlanner({
    tuning: { ...tuning, fear: { ...tuning.fear, ...fear } },
    worldUnitsPerYard: 1,
    axes,
    seed: SEED,
    adapters: GROUNDS[ground],
  })
  const decision = planner.decide(situation)
  const { band, outcome, drawnYards, candidate, nextDecisionAtMs } = decision
  const goal = decision.outcome === 'moving' ? decision.goal : undefined
  return {
    seed: SEED,
    ground,
    fear,
    situation,
    draws,
    expect: { band, outcome, drawnYards, candidate, goal, nextDecisionAtMs },
  }
}
