import { figure } from '../../problems/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import { PROBLEM_CODES, type ProblemCode } from '../../simulation/scenario/index.ts'
import type { Pace } from '../judge/index.ts'
import type { Datum } from './replay.ts'

export interface NotChecked {
  readonly code: ProblemCode
  readonly reason: string
}

const NEEDS: Partial<Record<ProblemCode, readonly [Datum, string]>> = {
  stuck: [
    'goals',
    'The recording gives no goals. Add the columns goalX, goalY and goalZ, or "goal" to its records.',
  ],
  starved: ['requests', 'The recording has no "request" records, which only a trace can hold.'],
  'in-hazard': [
    'hazards',
    'The recording tells of no hazards. Add the column inHazard, or "hazard" records.',
  ],
  'moved-under-control': [
    'controls',
    'The recording tells of no roots or stuns. Add the column control, or "aura" records.',
  ],
}
/** These are found in the way from one sample to the next. */
const BETWEEN_SAMPLES: readonly ProblemCode[] = [
  'stuck',
  'in-hazard',
  'through-wall',
  'fell',
  'teleport',
  'moved-under-control',
  'left-zone',
  'no-way-back',
]
/** An actor with fewer says nothing of the rate of the log. */
const LEAST_STEPS = 10

/** The checks that the recording, or the project, lacked the data for. */
export function findNotChecked(data: ReadonlySet<Datum>, paces: readonly Pace[], level: Level): NotChecked[] {
  function tooFew(isEnough: (pace: Pace) => boolean, rate: string): string | undefined {
    const sparse = paces.filter((pace) => pace.steps >= LEAST_STEPS && !isEnough(pace)).length
    if (sparse === 0 && paces.some(isEnough)) return undefined
    const who =
      sparse === 0 || sparse === paces.length
        ? 'The actors have'
        : `${figure(sparse)} of the ${figure(paces.length)} actors had`
    return `${who} too few samples for it. It needs ${rate}.`
  }

  function reasonFor(code: ProblemCode): string | undefined {
    const [datum, lack] = NEEDS[code] ?? []
    if (datum && !data.has(datum)) return lack
    if (code === 'left-zone' && level.zones.length === 0) return 'The project has no zones.'
    if (code === 'through-wall' && level.hasApproximateSight)
      return 'The project has a navmesh, and no map to show its walls.'
    if (code === 'jitter') return tooFew(({ steps, closeSteps }) => 2 * closeSteps > steps, 'four a second')
    if (BETWEEN_SAMPLES.includes(code)) return tooFew(({ steps, gaps }) => 2 * gaps < steps, 'one a second')
    return code === 'off-navmesh' ? tooFew(({ steps }) => steps > 0, 'two') : undefined
  }

  return PROBLEM_CODES.flatMap((code) => {
    const reason = reasonFor(code)
    return reason === undefined ? [] : { code, reason }
  })
}
