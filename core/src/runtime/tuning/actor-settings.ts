import { numberSetting, settingGroup, switchSetting } from '../../settings/index.ts'
import { factor, milliseconds, yards } from './measures.ts'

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
    clearanceYards: yards(
      'Clearance',
      1,
      'The room that bots keep between their centres. 0 lets them overlap.',
      {
        max: 4,
      },
    ),
    catchUpYards: yards('Catch up beyond', 12, 'A bot that follows speeds up when this far behind.'),
    catchUpFactor: factor('Catch-up speed', 1.3, 'Its speed while it catches up.', { min: 1 }),
    stuckMs: milliseconds(
      'Put past after',
      3000,
      'A bot that an obstacle stops for this long is put past it.',
    ),
    turnBackMs: milliseconds(
      'Turn back after',
      1600,
      'One that chases, follows or runs from an enemy, and has just turned back, stands this long rather than turn back again.',
    ),
    heedsZones: switchSetting({
      title: 'Heed zones',
      help: 'Behaviours pick no spot in a keep-out zone, nor outside a keep-in zone that the bot is in.',
      default: true,
    }),
    jumpYards: yards('Jump', 1.5, 'How high a player jumps.', { max: 20 }),
    gravityYardsPerSecondSquared: numberSetting({
      title: 'Gravity',
      help: 'How fast a falling player gains speed.',
      unit: 'yd/s²',
      min: 1,
      max: 100,
      default: 19.3,
    }),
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
