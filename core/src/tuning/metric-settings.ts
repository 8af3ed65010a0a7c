import type { z } from 'zod'
import { settingGroup } from '../settings/index.ts'
import { angle, count, milliseconds } from './measures.ts'

export const metricsSchema = settingGroup(
  { title: 'Metrics', help: 'What counts as bad movement.' },
  {
    jitterTurnDegrees: angle('Jitter: turn', 120, 'A turn sharper than this counts toward jitter.'),
    jitterTurns: count('Jitter: turns', 3, 'This many sharp turns in the window are jitter.', { min: 2 }),
    jitterWindowMs: milliseconds('Jitter: window', 3000, 'The time within which the turns must fall.'),
    flipWindowMs: milliseconds('Flip window', 1000, 'A source that is back within this time has flipped.'),
    starvedMs: milliseconds('Starved after', 10_000, 'A source that is refused for this long is starved.'),
  },
)

export type MetricSettings = z.output<typeof metricsSchema>
