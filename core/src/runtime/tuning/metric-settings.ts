import type { z } from 'zod'
import { settingGroup } from '../../settings/index.ts'
import { angle, count, milliseconds, yards } from './measures.ts'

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
    inHazardMs: milliseconds(
      'In a hazard after',
      2000,
      'An actor that is free to leave a hazard, and stays for this long, has a problem.',
    ),
    offNavmeshMs: milliseconds(
      'Off the navmesh after',
      1000,
      'An actor that stands or walks clear of the navmesh for this long is off it.',
      { min: 500 },
    ),
    fallYards: yards('Fall', 6.5, 'A longer drop, other than by a link, is a fall.', { min: 1, max: 1000 }),
    teleportYards: yards(
      'Teleport',
      2.5,
      'A longer move from one sample to the next, at more than a dash, is a teleport.',
      { min: 0.5, max: 1000 },
    ),
  },
)

export type MetricSettings = z.output<typeof metricsSchema>
