// The unit that walks on an opened navmesh. The defaults are a stock server's, for a player or a bot.
import { choiceSetting, numberSetting, settingGroup, switchSetting } from '../settings/index.ts'

const cost = (title: string, terrain: string) =>
  numberSetting({
    title,
    help: `A yard of ${terrain} counts as this many of ground. A stock server counts 1; raise it to match a fork.`,
    unit: '×',
    min: 1,
    max: 1000,
    default: 1,
  })

export const serverSettingsSchema = settingGroup(
  {
    title: 'Server',
    help: "How paths are found on a server's tiles. It does nothing to a navmesh that is baked here.",
  },
  {
    profile: choiceSetting({
      title: 'Server',
      help: 'Whose path finder answers. auto: the one that baked the .mmap. none: plain Detour, with no limits.',
      choices: ['auto', 'azerothcore', 'trinitycore', 'none'],
      default: 'auto',
    }),
    swims: switchSetting({
      title: 'Swims',
      help: 'Off, the unit keeps out of every liquid, as a creature that cannot swim does.',
      default: true,
    }),
    entersMagma: switchSetting({
      title: 'Enters magma',
      help: 'A stock server sends every swimmer through magma. Turn it off for a fork that keeps its bots out.',
      default: true,
    }),
    climbsSteepGround: switchSetting({
      title: 'Climbs steep ground',
      help: 'Whether it takes the polygons marked steep, as a TrinityCore creature in combat does.',
      default: false,
    }),
    waterCost: cost('Water costs', 'water'),
    magmaCost: cost('Magma costs', 'magma'),
    slopeCheck: choiceSetting({
      title: 'Slope check',
      help: "Which of AzerothCore's paths stop before a steep step. A stock server checks a feared player's.",
      choices: ['fear', 'always', 'never'],
      default: 'fear',
    }),
    playerSlopeDegrees: numberSetting({
      title: 'Player walks up',
      help: 'Steeper ground of an opened navmesh is a cliff to the fear audit.',
      unit: '°',
      min: 1,
      max: 89,
      default: 45,
    }),
  },
)
