import { groundDistance, toShownWorld, type Frame, type Vec3 } from '../../space/index.ts'
import { valuesOf, type Excess } from './excess.ts'
import type { FaultKind } from './kinds.ts'
import type { AuditSpot, Sampling } from './spots.ts'
import type { Trial, Trials } from './trials.ts'

/** Ground on which fear goes wrong in one way. Positions are in world coordinates. */
export interface Hotspot {
  readonly kind: FaultKind
  /** The worst spot at which to be feared. */
  readonly position: Vec3
  /** At that spot: the mean milliseconds frozen, or else the share of fears that go wrong. */
  readonly value: number
  /** The same for the same draws on unbounded flat ground. */
  readonly flatValue: number
  readonly squareYards: number
  readonly example: Example
}

/** The fear at a hotspot that shows its fault best. */
interface Example {
  readonly seed: number
  readonly casterPosition: Vec3
  readonly value: number
  readonly flatValue: number
  /** When and where it first goes wrong. */
  readonly atMs: number
  readonly faultPosition: Vec3
  /** The door that it crosses, or the zone. */
  readonly name: string | undefined
  /** Where each of its legs ends. */
  readonly stops: readonly Vec3[]
}

/** A spot belongs with a worse one this near, so a hotspot is a peak at about the scale of a leg. */
const NEAR_YARDS = 15
const NEAR_SPACINGS = 2.5
/** Ground farther than this above or below a spot is another floor. */
const SAME_FLOOR_YARDS = 4
/** The fears among which another example is sought. */
const SPARE_FEARS = { bearings: 16, seeds: 32 }

/** The hotspots of one kind, the worst first. */
export function findHotspots(
  kind: FaultKind,
  excesses: readonly Excess[],
  { sampling, trials, frame }: { sampling: Sampling; trials: Trials; frame: Frame },
): Hotspot[] {
  return peaksOf(sampling, excesses).map(({ index, squareYards }) => {
    const { mean, flatMean, worst } = excesses[index]!
    const trial = exampleOf(kind, trials, sampling.spots[index]!, index, worst)
    const outcome = trials.run(trial)
    const [value, flatValue] = valuesOf(kind, outcome)
    const { atMs, position, name } = outcome.incidents[kind]!
    const example = {
      seed: trial.seed,
      casterPosition: trial.caster.world,
      value,
      flatValue,
      atMs,
      faultPosition: toShownWorld(frame, position),
      name,
      stops: outcome.fled.legs.map(({ walk }) => toShownWorld(frame, walk.at(-1)!)),
    }
    return { kind, position: trial.victim.world, value: mean, flatValue: flatMean, squareYards, example }
  })
}

/**
 * The example is kept as a test. A wall, a fence or a stricter agent takes ground away, and a scenario whose caster
 * stood there would no longer run. So one with the caster beside the victim is preferred, where there is any.
 */
function exampleOf(
  kind: FaultKind,
  trials: Trials,
  { position }: AuditSpot,
  key: number,
  worst: number,
): Trial {
  const trial = trials.at(position, key)[worst]!
  const curesKeepGround = kind === 'frozen' || kind === 'fallback'
  if (curesKeepGround || trials.isCasterBeside(trial)) return trial
  const isFit = (spare: Trial) => trials.isCasterBeside(spare) && trials.judge(spare).incidents[kind]
  return trials.at(position, key, SPARE_FEARS).find(isFit) ?? trial
}

interface Peak {
  readonly index: number
  squareYards: number
}

function peaksOf({ spots, spacingYards }: Sampling, excesses: readonly Excess[]): Peak[] {
  const nearYards = Math.max(NEAR_YARDS, NEAR_SPACINGS * spacingYards)
  const gapOf = (index: number): number => excesses[index]!.mean - excesses[index]!.flatMean
  const worstFirst = [...spots.keys()]
    .filter((index) => excesses[index]!.isSignificant)
    .sort((a, b) => gapOf(b) - gapOf(a) || a - b)

  const peaks: Peak[] = []
  const cells = new Map<string, { spot: AuditSpot; peak: Peak }[]>()
  const cellOf = ({ position: [x, , z], island }: AuditSpot, column = 0, row = 0): string =>
    `${island} ${Math.floor(x / nearYards) + column} ${Math.floor(z / nearYards) + row}`

  for (const index of worstFirst) {
    const spot = spots[index]!
    let [peak, leastYards] = [undefined as Peak | undefined, nearYards]
    for (let around = 0; around < 9; around++) {
      for (const other of cells.get(cellOf(spot, (around % 3) - 1, Math.floor(around / 3) - 1)) ?? []) {
        const yards = groundDistance(spot.position, other.spot.position)
        const riseYards = Math.abs(spot.position[1] - other.spot.position[1])
        if (yards <= leastYards && riseYards <= Math.max(SAME_FLOOR_YARDS, spacingYards))
          [peak, leastYards] = [other.peak, yards]
      }
    }
    if (!peak) peaks.push((peak = { index, squareYards: 0 }))
    peak.squareYards += spot.squareYards
    if (!cells.has(cellOf(spot))) cells.set(cellOf(spot), [])
    cells.get(cellOf(spot))!.push({ spot, peak })
  }
  return peaks
}
