import { z } from 'zod'
import { labelled } from '../../settings/index.ts'
import { profileSetting, profileSwitches, withProfile } from './fear-profiles.ts'
import { angle, count, factor, milliseconds, yards } from './measures.ts'

const sectionSchema = labelled(
  { title: 'Fear', help: 'How a feared actor picks each leg of its flight.' },
  z.strictObject({
    profile: profileSetting,
    quietMinYards: yards('Quiet band from', 28, 'Nearer than this, the victim runs away from the caster.'),
    quietMaxYards: yards('Quiet band to', 43, 'Farther than this, the victim runs back toward the caster.'),
    nearMinFactor: factor('Near: shortest leg', 0.4, 'Times the distance left to the quiet band.'),
    nearMaxFactor: factor('Near: longest leg', 1.3, 'Times the distance left to the quiet band.'),
    nearSpreadDegrees: angle('Near: spread', 22.5, 'How far a leg strays to either side of straight away.'),
    quietMinFactor: factor('Quiet: shortest leg', 0.6, 'Times the width of the quiet band.'),
    quietMaxFactor: factor('Quiet: longest leg', 1.2, 'Times the width of the quiet band.'),
    farMinFactor: factor('Far: shortest leg', 0.4, 'Times the width of the quiet band.'),
    farMaxFactor: factor('Far: longest leg', 1, 'Times the width of the quiet band.'),
    farSpreadDegrees: angle('Far: spread', 45, 'How far a leg strays to either side of straight back.'),
    pointBlankYards: yards('Point blank', 0.2, 'This close to the caster, any way is away.', { max: 10 }),
    minPathYards: yards('Shortest path', 2, 'A leg whose path is shorter is refused.'),
    maxPathYards: yards('Longest path', 30, 'A leg whose path is longer is refused.'),
    maxSnapYards: yards('Sideways snap', 1.5, 'How far a goal may shift sideways to find ground.', {
      max: 10,
    }),
    eyeHeightYards: yards('Eye height', 2.03, 'The height at which a goal must be in sight.', { max: 20 }),
    failuresBeforeFallback: count(
      'Failures before fallback',
      5,
      'After this many failed paths in a row, the victim ignores the caster.',
      { max: 100 },
    ),
    retryMs: milliseconds('Retry', 100, 'The pause after a refused leg.', { max: 5000 }),
    noSightRetryMs: milliseconds('Retry, out of sight', 200, 'The pause after a goal that is out of sight.', {
      max: 5000,
    }),
    waitMinMs: milliseconds('Shortest wait', 800, 'The least rest between two legs.', { max: 10_000 }),
    waitMaxMs: milliseconds('Longest wait', 1500, 'The most rest between two legs.', { max: 10_000 }),
    ...profileSwitches,
  }),
)

export const fearSchema = z.preprocess(withProfile, sectionSchema).prefault({})

export type FearSettings = z.output<typeof fearSchema>
