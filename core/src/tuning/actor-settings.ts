import { numberSetting, settingGroup } from '../settings/index.ts'
import { factor, yards } from './measures.ts'

export const actorsSchema = settingGroup(
  { title: 'Actors', help: 'What holds for every simulated actor.' },
  {
    speedYardsPerSecond: numberSetting({
      title: 'Base speed',
      help: 'The speed of an actor that does not give its own.',
      unit: 'yd/s',
      min: 0.1,
      max: 100,
      default: 7,
    }),
    sprintFactor: factor('Sprint', 1.5, 'The speed of a request that asks for a sprint.', { min: 1 }),
    shoutSpeedFactor: factor('Shout speed aura', 1.25, 'The speed under a shout that carries one.', {
      min: 0.1,
    }),
    meleeReachYards: yards('Melee reach', 5, 'A tank or a melee fighter is in range within this distance.'),
    rangedReachYards: yards(
      'Ranged reach',
      30,
      'A ranged fighter or a healer is in range within this distance.',
    ),
    repathYards: yards(
      'Repath',
      1,
      'A chase or a follow finds a new path when its goal has moved this far.',
      {
        min: 0.1,
        max: 20,
      },
    ),
  },
)
