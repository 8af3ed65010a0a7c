import type { CrowdEvent } from '../../runtime/events/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { parseDocument, valueOrThrow } from '../../settings/index.ts'
import { scenarioFormat } from '../../simulation/scenario/index.ts'
import type { RecordingFile } from '../review/index.ts'
import { runScenario } from '../runs/index.ts'
import { clipScenario } from './clip-scenario.ts'
import type { LoggedEvent } from './clip.ts'
import type { RecordedProblem } from './footage.ts'
import { readFootage, type ReadOptions } from './read-footage.ts'

export interface MadeScenario {
  /** A name for its file, which may be taken. */
  readonly name: string
  readonly text: string
  /** Whether it has the problem under this tuning, and so fails. */
  readonly reproduces: boolean
  /** What that means, and what had to be made up, for the user to read. */
  readonly verdict: string
}

const LEAD_MS = 3000
const TAIL_MS = 2000
/** Of a longer episode, so much is enough to tune against. */
const LONGEST_EPISODE_MS = 15_000
const MOST_FOOTAGE_BYTES = 250e6
const LONGEST_NAME = 48

const REPRODUCED = 'It has the problem too, so it fails, here and in drover check, until that is mended.'
const NOT_REPRODUCED =
  'Drover’s own bots do not have the problem here, so it passes. The cause may lie in the game’s mover, or in settings that differ from this tuning.'

/** Turns the seconds round a problem into an ordinary scenario, and plays that once to see whether it has the problem too. */
export async function makeScenario(
  level: Level,
  tuning: Tuning,
  file: RecordingFile,
  problem: RecordedProblem,
  options: ReadOptions = {},
): Promise<MadeScenario> {
  const { atMs, untilMs = atMs, code, actor } = problem
  const { starvedMs, stuckMs, sustainedJitterWindowMs } = tuning.metrics
  const longestMs = Math.max(LONGEST_EPISODE_MS, starvedMs, stuckMs, sustainedJitterWindowMs)
  const part = {
    fromMs: atMs - LEAD_MS,
    untilMs: Math.min(untilMs, atMs + longestMs) + TAIL_MS,
    mostBytes: MOST_FOOTAGE_BYTES,
  }
  const isWanted = (event: CrowdEvent): event is LoggedEvent =>
    event.type === 'spawn' ||
    ((event.type === 'request' || event.type === 'end') && event.atMs >= part.fromMs)
  const { footage, events: logged } = await readFootage(level, file, { ...options, ...part }, isWanted)

  const { text, notes } = clipScenario(
    { level, tuning, problem, footage, logged },
    file.name.split(/[\\/]/).at(-1)!,
  )
  const name = `${code}-${
    actor
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('_') ?? ''
  }`
    .slice(0, LONGEST_NAME)
    .replace(/[-_]+$/, '')
  const scenario = valueOrThrow(parseDocument(text, `${name}.json`, scenarioFormat))
  const { expectations } = await runScenario(level, tuning, scenario, { signal: options.signal })
  const reproduces = expectations.some(({ passed }) => !passed)
  return { name, text, reproduces, verdict: [reproduces ? REPRODUCED : NOT_REPRODUCED, ...notes].join(' ') }
}
