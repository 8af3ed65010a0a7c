import type { z } from 'zod'
import { settingGroup } from '../../settings/index.ts'
import { angle, count, milliseconds } from './measures.ts'

export const metricsSchema = settingGroup(
  { title: 'Metrics', help: 'What counts as bad movement.' },
  {
    jitterTurnDegrees: angle('Jitter: turn', 120, 'A turn sharper than this counts toward jitter.'),
    jitterTurns: count('Jitter: turns', 3, 'This many sharp turns in the window are jitter.', { min: 2 }),
    jitterWindowMs: milliseconds('Jitter: window', 3000, 'The time within which the turns must fall.'),
    sustainedJitterTurns: count(
      'Sustained jitter: turns',
      6,
      'Jitter with this many sharp turns in the next window is sustained, and fails a check.',
      { min: 2 },
    ),
    sustainedJitterWindowMs: milliseconds(
      'Sustained jitter: window',
      10_000,
      'The time within which those turns must fall.',
    ),
    stuckMs: milliseconds(
      'Stuck after',
      2000,
      'An actor that gets no nearer its goal for this long is stuck.',
      {
        min: 250,
      },
    ),
    flipWindowMs: milliseconds('Flip window', 1000, 'A source that is back within this time has flipped.'),
    starvedMs: milliseconds('Starved after', 10_000, 'A source that is refused for this long is starved.'),
  },
)

export type MetricSettings = z.output<typeof metricsSchema>
