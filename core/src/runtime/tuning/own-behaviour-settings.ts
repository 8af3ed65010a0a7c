import { z } from 'zod'
import { labelled, positionSetting, quantity, settingGroup, switchSetting } from '../../settings/index.ts'
import { basics } from './behaviour-settings.ts'
import { CLASS_NAMES } from './class-settings.ts'
import { yards } from './measures.ts'
import { ROLES } from './roles.ts'
import { sourceName } from './sources.ts'

const whether = (title: string, help: string) => labelled({ title, help }, z.boolean()).optional()
const range = (title: string, help: string) =>
  quantity({ title, help, unit: 'yd', min: 0, max: 200 }).optional()

const anchor = (title: string, help: string) =>
  labelled(
    { title, help },
    z.union(
      [
        z.enum(['target', 'leader', 'nearestEnemy', 'home']),
        positionSetting({ title, help: 'In world coordinates.' }),
      ],
      'Write "target", "leader", "nearestEnemy", "home" or [x, y, z]',
    ),
  ).optional()

const ownBehaviour = z.strictObject({
  ...basics('IDLE', 500),
  source: sourceName({ title: 'Source', help: 'The source that it asks under.' }),
  when: settingGroup(
    { title: 'When', help: 'All that is given must hold.' },
    {
      classes: labelled(
        { title: 'Classes', help: 'The bot is of one of these.' },
        z.array(z.enum(CLASS_NAMES)).min(1),
      ).optional(),
      roles: labelled(
        { title: 'Roles', help: 'It has one of these.' },
        z.array(z.enum(ROLES)).min(1),
      ).optional(),
      inCombat: whether('In combat', 'Whether it has a target.'),
      inHazard: whether('In a hazard', 'Whether it stands in one.'),
      targetCasting: whether('Target casting', 'Whether its target is casting.'),
      healthBelowPercent: quantity({
        title: 'Health below',
        help: 'Its health is under this.',
        unit: '%',
        min: 0,
        max: 100,
      }).optional(),
      enemyWithinYards: range('Enemy within', 'A living enemy is this near.'),
      leaderBeyondYards: range('Leader beyond', 'Its leader is farther than this.'),
    },
  ),
  goal: labelled(
    { title: 'Goal', help: 'Give one of toward and awayFrom.' },
    z.strictObject({
      toward: anchor('Toward', 'What it approaches.'),
      awayFrom: anchor('Away from', 'What it leaves.'),
      yards: yards('Distance', 2, 'How near it gets, or how far.'),
    }),
  ),
  slackYards: yards(
    'Slack',
    2,
    'Once it has started, its ranges reach this much farther, so it cannot flicker.',
  ),
  hold: switchSetting({ title: 'Hold', help: 'Keep the bot after it has arrived.', default: true }),
  sprint: switchSetting({ title: 'Sprint', help: 'Go at sprint speed.', default: false }),
})

export type OwnBehaviour = z.output<typeof ownBehaviour>

export const ownBehavioursSchema = labelled(
  { title: 'Own behaviours', help: 'Behaviours of your own, by name: a condition, a goal and a source.' },
  z.record(z.string(), ownBehaviour),
).default({})
