import { DroverError } from '../../../problems/index.ts'
import { drawsFor } from '../../../random/index.ts'
import { parseTuning, type Tuning } from '../../../runtime/tuning/index.ts'
import type { MetricName } from '../../../simulation/scenario/index.ts'
import type { TaskOptions } from '../../tasks/index.ts'
import { compareTunings, SEED_COUNT } from '../compare.ts'
import { FEWEST_SEEDS } from '../interval.ts'
import { inChunks, occasionsOf, type ComparisonPool, type NamedScenario, type Trial } from '../trials.ts'
import type { Candidate } from './candidates.ts'
import { chooseDials, type Dial, type DialChoice } from './dials.ts'
import { Field, type Entry } from './field.ts'
import { chooseWinner, type Choice } from './finalists.ts'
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

export interface SearchResult extends Choice {
  readonly improve: MetricName
  readonly varied: readonly Dial[]
  readonly seeds: number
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
  const field = new Field(space, { improve, seeds, occasions, play }, start, (await play([start]))[0]!)
  await explore(field, space, budget, searchSeed)

  const choice = await chooseWinner(field, { improve, seeds }, (after, index) => {
    const fresh = { seeds: confirmSeeds, skippedSeeds: seeds + index * confirmSeeds }
    return compareTunings(pool, { before: start, after, scenarios, ...fresh }, progress(2))
  })
  options.onProgress?.({ done: total, total })
  return {
    improve,
    varied: space.dials,
    seeds,
    ...choice,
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
