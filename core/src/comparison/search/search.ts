import { DroverError } from '../../problems/index.ts'
import { drawsFor } from '../../random/index.ts'
import type { MetricName } from '../../scenario/index.ts'
import type { TaskOptions } from '../../tasks/index.ts'
import { parseTuning, type Tuning } from '../../tuning/index.ts'
import { compareTunings, SEED_COUNT, type Comparison } from '../compare.ts'
import { FEWEST_SEEDS, signOf } from '../interval.ts'
import { isHigherBetter, worsenedIn } from '../metric-changes.ts'
import { inChunks, occasionsOf, type ComparisonPool, type NamedScenario, type Trial } from '../trials.ts'
import { compareMerits, type Candidate } from './candidates.ts'
import { chooseDials, type Dial, type DialChoice } from './dials.ts'
import { Field, type Entry } from './field.ts'
import { neighbours, probes, simplifications, spread } from './proposals.ts'
import { Space } from './space.ts'

export const SEARCH_LIMITS = {
  candidates: { min: 1, max: 5000 },
  seeds: { ...SEED_COUNT, default: 5 },
  confirmSeeds: { ...SEED_COUNT, min: FEWEST_SEEDS },
} as const

export const defaultCandidates = (dialCount: number): number => 20 + 5 * dialCount

/** Fixed, so that the search is the same for any number of workers. */
const ROUND_CANDIDATES = 6
/** Each one that is tried is another chance for luck to pass as a gain. */
const MOST_FINALISTS = 3

export interface SearchRequest {
  /** The text of the tuning to start from. */
  readonly tuningText: string
  readonly scenarios: readonly NamedScenario[]
  readonly vary: readonly DialChoice[]
  readonly improve: MetricName
  /** How many to try. Making the best one's changes as small as will do adds a few. */
  readonly candidates?: number | undefined
  readonly seeds?: number | undefined
  readonly confirmSeeds?: number | undefined
  /** Decides which candidates are proposed. */
  readonly searchSeed?: number | undefined
}

/** One of the best candidates, against the start on seeds that chose neither. */
interface Finalist {
  readonly values: Candidate['values']
  readonly isConfirmed: boolean
  /** Whether it meets every expectation on every seed, old and new, and breaks no error-level rule. */
  readonly passes: boolean
  readonly confirmation: Comparison
}

export interface SearchResult {
  readonly improve: MetricName
  readonly varied: readonly Dial[]
  readonly seeds: number
  /** Null if no gain was found. */
  readonly winner: Finalist | null
  /** Of the winner, or else of the start. */
  readonly passes: boolean
  readonly finalists: readonly Finalist[]
  /** Best first, the start among them. */
  readonly candidates: readonly Candidate[]
}

/** Looks for a better tuning. The result follows from the request and the level alone. */
export async function searchTunings(
  pool: ComparisonPool,
  request: SearchRequest,
  options: TaskOptions = {},
): Promise<SearchResult> {
  const { tuningText, scenarios, improve, searchSeed = 1 } = request
  const { seeds = SEARCH_LIMITS.seeds.default, confirmSeeds = SEARCH_LIMITS.confirmSeeds.default } = request
  const start = parseTuning(tuningText)
  const space = new Space(tuningText, chooseDials(start, request.vary))
  const budget = request.candidates ?? defaultCandidates(space.dials.length)
  const occasions = occasionsOf(scenarios, seeds)
  const total = (1 + budget) * occasions.length + 2 * confirmSeeds * scenarios.length
  const progress = progressTo(total, options)

  const play = async (tunings: readonly Tuning[]): Promise<Trial[][]> => {
    const inputs = tunings.flatMap((tuning) => occasions.map((occasion) => ({ ...occasion, tuning })))
    return inChunks(await pool.run('playTrial', inputs, progress(1)), occasions.length)
  }
  const field = new Field(space, { improve, seeds, play }, start, (await play([start]))[0]!)
  await explore(field, space, budget, searchSeed)

  const finalists = await confirm(field, improve, (after, index) => {
    const fresh = { seeds: confirmSeeds, skippedSeeds: seeds + index * confirmSeeds }
    return compareTunings(pool, { before: start, after, scenarios, ...fresh }, progress(2))
  })
  options.onProgress?.({ done: total, total })
  const confirmed = finalists.filter(({ isConfirmed }) => isConfirmed)
  const winner = confirmed.find(({ passes }) => passes) ?? confirmed[0] ?? null
  return {
    improve,
    varied: space.dials,
    seeds,
    winner,
    passes: winner?.passes ?? isPassing(field.start.candidate),
    finalists,
    candidates: field.bestFirst.map(({ candidate }) => candidate),
  }
}

async function explore(field: Field, space: Space, budget: number, searchSeed: number): Promise<void> {
  const draw = drawsFor('search', searchSeed)
  await field.add(probes(space), budget)
  const spreadCount = Math.floor((budget - field.tried) / 2)
  await field.add(spread(space, spreadCount, draw), spreadCount)

  const pointOf = (entry: Entry) => (entry === field.start ? space.origin : entry.point)
  while (field.tried < budget) {
    const proposals = neighbours(space, field.bestFirst.map(pointOf), field.tried / budget, draw)
    if ((await field.add(proposals, Math.min(ROUND_CANDIDATES, budget - field.tried))) === 0) break
  }
  if (field.tried === 0) {
    throw new DroverError({
      code: 'no-candidate',
      message:
        'Every value tried in those ranges breaks an ordering rule, ties two sources or contradicts another setting.',
      remedy: 'Widen the ranges, or vary the settings that they run into as well.',
    })
  }

  for (let best: Entry | undefined; best !== field.bestFirst[0];) {
    best = field.bestFirst[0]!
    await field.add(simplifications(space, pointOf(best)), Infinity)
  }
}

/** The best of many looks good by luck alone, so each finalist must beat the start again on seeds of its own. */
async function confirm(
  { bestFirst, start }: Field,
  improve: MetricName,
  compare: (tuning: Tuning, index: number) => Promise<Comparison>,
): Promise<Finalist[]> {
  const finalists: Finalist[] = []
  const hopefuls = bestFirst.filter(({ merit }) => compareMerits(merit, start.merit) < 0)
  for (const { tuning, candidate } of hopefuls.slice(0, MOST_FINALISTS)) {
    const confirmation = await compare(tuning, finalists.length)
    const verdicts = confirmation.scenarios.flatMap(({ expectations }) => expectations)
    const hasAny = (verdict: string): boolean => verdicts.some((each) => each.verdict === verdict)
    const passes = isPassing(candidate) && verdicts.every(({ after }) => after === confirmation.seeds)
    const isRepair =
      candidate.brokenRules < start.candidate.brokenRules ||
      (candidate.failures < start.candidate.failures && (passes || hasAny('gained')))
    const isConfirmed = !hasAny('lost') && (isRepair || isGain(confirmation, improve))
    finalists.push({ values: candidate.values, isConfirmed, passes, confirmation })
    if (isConfirmed && passes) break
  }
  return finalists
}

const isPassing = ({ brokenRules, failures }: Candidate): boolean => brokenRules + failures === 0

function isGain({ metrics }: Comparison, improve: MetricName): boolean {
  const sign = signOf(metrics[improve].interval ?? undefined)
  return sign === (isHigherBetter(improve) ? 1 : -1) && worsenedIn(metrics).length === 0
}

/** Options for each of a search's many batches, which together report as one job. `total` is an estimate. */
function progressTo(total: number, { signal, onProgress }: TaskOptions): (runsEach: number) => TaskOptions {
  let done = 0
  return (runsEach) => ({
    signal,
    onProgress() {
      done = Math.min(total - 1, done + runsEach)
      onProgress?.({ done, total })
    },
  })
}
