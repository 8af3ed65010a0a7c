// Whether a recording is in this level's axes, units and time at all. Nothing is converted: it says what would fit.
import { coordinates, figure, type Problem } from '../../problems/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import {
  add,
  boundsOf,
  distance,
  fromDetour,
  length,
  toLocal,
  UNITS_PER_YARD,
  type Vec3,
} from '../../space/index.ts'
import { Terrain } from '../judge/index.ts'
import type { Probe, Probes } from './probes.ts'
import { quoted } from './records.ts'

/** Shares of the positions that lie on the navmesh. */
const FIT = { most: 0.5, some: 0.25, good: 0.8 }
/** Under a wrong scale, what walks would creep or fly. */
const WALKING = { leastYardsPerSecond: 0.3, mostYardsPerSecond: 40 }
/** No game logs faster, and no log that is slower shows movement. */
const SPAN = { leastMs: 0.5, mostMs: 2500 }
const LEAST_STEPS = 5
const LEAST_CLASHES = 10
/** A recording in far too small a unit lies within this of zero, and still is many of its own steps across. */
const HUDDLE = { yards: 1.5, steps: 15 }
const UNIT_NAMES = { yd: 'yards', m: 'metres', cm: 'centimetres', ft: 'feet', in: 'inches' }

/** Another way to read a position. */
interface Reading {
  /** The file's axis for each of the world's, and its sign. */
  readonly order: readonly number[]
  readonly signs: readonly number[]
  readonly factor: number
}

const ORDERS = ['012', '021', '120', '201', '102', '210'].map((order) => Array.from(order, Number))
const SIGNS = [0, 4, 2, 1, 6, 5, 3, 7].map((bits) => [1, 2, 4].map((bit) => (bits & bit ? -1 : 1)))
const AS_GIVEN: Reading = { order: ORDERS[0]!, signs: SIGNS[0]!, factor: 1 }

const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN
const percent = (share: number): string => `${Math.round(100 * share)}%`

const misfit = (message: string, remedy: string, severity: Problem['severity'] = 'error'): Problem => ({
  code: 'recording-misfit',
  severity,
  message,
  remedy,
})

/** An error means that no verdict on the recording can be trusted. A warning is of one that may only have gone badly. */
export function findMisfit(probes: Probes, level: Level): Problem | undefined {
  const steps = probes.kept.filter(({ spanMs }) => spanMs > 0)
  const lengths = steps.filter((step) => step.length > 0).map((step) => (1000 * step.length) / step.spanMs)
  // Of those that move, the faster are the walkers, and the rest may be noise.
  const pace = median(lengths.filter((each) => each >= median(lengths))) / level.world.worldUnitsPerYard
  return clash(probes) ?? wrongClock(steps, pace, level) ?? wrongPlace(probes, level, pace)
}

function clash({ clashes }: Probes): Problem | undefined {
  const [actor, count] = [...clashes].find(([, each]) => each >= LEAST_CLASHES) ?? []
  if (actor === undefined) return undefined
  return misfit(
    `${quoted(actor)} is in two places at once, in ${figure(count!)} rows.`,
    'Give each actor a name of its own, keep each session in a file of its own, and log the time to a millisecond.',
  )
}

function wrongClock(steps: readonly Probe[], yardsPerSecond: number, { world }: Level): Problem | undefined {
  if (steps.length < LEAST_STEPS) return undefined
  const spanMs = median(steps.map((step) => step.spanMs))
  if (spanMs < SPAN.leastMs || (spanMs < 2 && yardsPerSecond > 10 * WALKING.mostYardsPerSecond)) {
    return misfit(
      `An actor's samples are ${figure(spanMs, 4)} ms apart, so these times look like seconds.`,
      'Name the column "seconds", or name it "time" and give --time-unit s. In a trace, multiply them by 1,000.',
    )
  }
  const getsAbout = spreadOf(steps) > HUDDLE.yards * world.worldUnitsPerYard
  if (spanMs > SPAN.mostMs && getsAbout && yardsPerSecond < WALKING.leastYardsPerSecond / 3) {
    return misfit(
      `An actor's samples are ${figure(spanMs / 1000)} s apart, and it hardly moves between them, so these times look like a finer unit than they were read in.`,
      'If they are milliseconds, name the column "atMs", or give --time-unit ms. Divide microseconds by 1,000.',
    )
  }
  return undefined
}

function wrongPlace(
  { kept, starts, startsOnMesh }: Probes,
  level: Level,
  yardsPerSecond: number,
): Problem | undefined {
  if (kept.length === 0) return undefined
  const { share } = fitOf(kept, level, AS_GIVEN, 0)
  const isHuddled = huddles(kept, level)
  if (share >= FIT.most && !isHuddled) return undefined

  const isWalk = ({ factor }: Reading): boolean =>
    factor === 1 ||
    !(
      factor * yardsPerSecond < WALKING.leastYardsPerSecond ||
      factor * yardsPerSecond > WALKING.mostYardsPerSecond
    )
  const readings = readingsFor(level).filter(
    (reading) => isWalk(reading) && (share < FIT.most || reading.factor > 10),
  )
  const fits = bestFits(kept, level, readings)
  if (share >= FIT.most && fits.length === 0) return undefined

  const startWell = startsOnMesh >= FIT.good * starts
  const isWrong = share >= FIT.most || !startWell || (share < FIT.some && fits.length > 0)
  const message =
    share >= FIT.most
      ? `All positions lie within ${HUDDLE.yards} yd of zero, so they look like a larger unit than the project's.`
      : `Most positions miss the level: ${share < 0.005 ? 'none is' : `only ${percent(share)} are`} on or near the navmesh.`
  return misfit(message, remedyFor(fits, kept, level), isWrong ? 'error' : 'warning')
}

function spreadOf(probes: readonly Probe[]): number {
  const { min, max } = boundsOf(probes.flatMap(({ position }) => position))
  return distance(min, max)
}

function huddles(probes: readonly Probe[], { world }: Level): boolean {
  return (
    probes.every(({ position }) => length(position) < HUDDLE.yards * world.worldUnitsPerYard) &&
    spreadOf(probes) > HUDDLE.steps * median(probes.map((probe) => probe.length).filter(Boolean))
  )
}

/** The simplest first. */
function readingsFor({ world }: Level): Reading[] {
  const units = Object.values(UNITS_PER_YARD).map((perYard) => world.worldUnitsPerYard / perYard)
  const factors = [1, 0.01, 100, ...units, 0.001].filter(
    (factor, index, all) => all.findIndex((other) => Math.abs(other / factor - 1) < 1e-6) === index,
  )
  return factors.flatMap((factor) =>
    SIGNS.flatMap((signs) => ORDERS.map((order) => ({ order, signs, factor }))),
  )
}

/** It gives up, with a share of 0, once that cannot be as much as `least`. */
function fitOf(
  probes: readonly Probe[],
  level: Level,
  { order, signs, factor }: Reading,
  least: number,
  shift: Vec3 = [0, 0, 0],
) {
  let [misses, offYards] = [0, 0]
  for (const { position, agent } of probes) {
    const read = (axis: number): number => position[order[axis]!]! * signs[axis]! * factor
    const feet = toLocal(level.frame, add([read(0), read(1), read(2)], shift))
    const terrain = Terrain.of(level, agent)
    const footing = terrain.footing(feet)
    if (footing) offYards += distance(footing.position, feet)
    else if (!terrain.links.carrying(feet) && ++misses > (1 - least) * probes.length)
      return { share: 0, offYards }
  }
  return { share: 1 - misses / probes.length, offYards: offYards / (probes.length - misses) }
}

interface Fit extends Reading {
  readonly share: number
}

/** The best reading, and after it one for each other scale that does as well: open ground fits many. */
function bestFits(probes: readonly Probe[], level: Level, readings: readonly Reading[]): Fit[] {
  const fits = readings
    .map((reading) => ({ ...reading, ...fitOf(probes, level, reading, FIT.good) }))
    .filter(({ share }) => share > 0)
  const scoreOf = ({ share, offYards }: (typeof fits)[number]): number => share - offYards / 4
  // Shrinking draws strays, jumps and falls in to the ground, so a smaller scale must do better by as much as it shrinks.
  const leadOver = (fit: Fit, other: Fit): number => 0.02 + Math.max(0, 1 - other.factor / fit.factor)
  const equals = fits.filter((fit) =>
    fits.every((other) => scoreOf(other) < scoreOf(fit) + leadOver(fit, other)),
  )
  const [first] = equals
  const isRescaled = ({ order, signs }: Fit): boolean => order === first!.order && signs === first!.signs
  return first?.factor === 1 ? [first] : equals.filter(isRescaled)
}

function remedyFor([best, ...others]: readonly Fit[], probes: readonly Probe[], level: Level): string {
  const { world } = level
  const then = "Log them at the feet, in the project's world coordinates"
  const lowered = best?.factor === 1 ? undefined : loweredFit(probes, level)
  if (lowered) return `${lowered} ${then}.`
  if (!best) {
    const { min, max } = boundsOf(probes.flatMap(({ position }) => position))
    return `No other axis order or scale fits. They lie from ${coordinates(min)} to ${coordinates(max)}. ${then} (${world.axes}, ${figure(world.worldUnitsPerYard, 4)} units to the yard), and see that this is their level.`
  }
  const scaleOf = ({ factor }: Fit): string => {
    const units = Object.keys(UNITS_PER_YARD) as (keyof typeof UNITS_PER_YARD)[]
    const unit = units.find(
      (each) => Math.abs((factor * UNITS_PER_YARD[each]) / world.worldUnitsPerYard - 1) < 1e-6,
    )
    return `${Number(factor.toPrecision(4))}${unit ? ` (as from ${UNIT_NAMES[unit]})` : ''}`
  }
  const axes = best.order
    .map((axis, index) => `${best.signs[index]! < 0 ? '-' : ''}${'xyz'[axis]!}`)
    .join(', ')
  const changes = [
    ...(axes === 'x, y, z' ? [] : [`in the axis order ${axes}`]),
    ...(best.factor === 1 ? [] : [`at a scale of ${[best, ...others].map(scaleOf).join(' or ')}`]),
  ]
  return `${percent(best.share)} would fit ${changes.join(' and ')}. ${then}.`
}

/** Engines often give the middle of a body, or its eyes. */
function loweredFit(probes: readonly Probe[], level: Level): string | undefined {
  const { frame, navmesh } = level
  const reach = { sideYards: 1, upDownYards: 2 * Terrain.of(level).heightYards }
  const heights = probes.flatMap(({ position }) => {
    const feet = toLocal(frame, position)
    const spot = navmesh.nearest(feet, reach)
    return spot ? feet[1] - spot.position[1] : []
  })
  const units = median(heights) * frame.worldUnitsPerYard
  const { share } =
    units > 0
      ? fitOf(probes, level, AS_GIVEN, FIT.good, fromDetour(frame.axes, [0, -units, 0]))
      : { share: 0 }
  return share > 0 ? `${percent(share)} would fit if they were ${figure(units, 1)} lower.` : undefined
}
