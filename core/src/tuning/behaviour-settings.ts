import type { z } from 'zod'
import { settingGroup, switchSetting } from '../settings/index.ts'
import { angle, milliseconds, yards } from './measures.ts'
import { sourceName, type BuiltInSource } from './sources.ts'

/** What every behaviour has. */
function basics(source: BuiltInSource, intervalMs: number) {
  return {
    enabled: switchSetting({ title: 'Enabled', help: 'Whether the behaviour runs.', default: true }),
    source: sourceName({ title: 'Source', help: 'The source that it asks under.' }).default(source),
    intervalMs: milliseconds('Interval', intervalMs, 'How often it looks at the world and asks.', {
      min: 50,
    }),
  }
}

export const behavioursSchema = settingGroup(
  { title: 'Behaviours', help: 'The simulated systems that compete to move an actor with a class.' },
  {
    follow: settingGroup(
      { title: 'Follow', help: 'A bot follows its leader until combat starts.' },
      {
        ...basics('FOLLOW', 250),
        distanceYards: yards('Distance', 3.5, 'How far behind the leader it walks.'),
        spreadDegrees: angle('Spread', 35, 'The angle between neighbours who follow one leader.'),
      },
    ),
    combatMovement: settingGroup(
      { title: 'Generic combat movement', help: 'A spot by class alone, blind to role and hazards.' },
      {
        ...basics('COMBAT_MOVEMENT_STRATEGY', 500),
        targetMovedYards: yards('Target moved', 3, 'It picks a new spot once the target has moved this far.'),
      },
    ),
    rolePositioning: settingGroup(
      { title: 'Role positioning', help: 'Tank in front, melee behind, ranged and healer at range.' },
      {
        ...basics('ROLE_POSITIONING', 300),
        meleeYards: yards('Melee range', 3, 'How far from the target a tank or a melee bot stands.'),
        rangedYards: yards('Ranged range', 15, 'How far from the target a ranged bot stands.'),
        healerYards: yards('Healer range', 12, 'How far from the target a healer stands.'),
        spreadDegrees: angle('Spread', 30, 'The angle between neighbours round the target.'),
        settleMs: milliseconds('Settle', 500, 'It only keeps in range until the target has stood this long.'),
        targetMovedYards: yards('Target moved', 2, 'It picks a new spot once the target has moved this far.'),
      },
    ),
    kiting: settingGroup(
      { title: 'Kiting', help: 'A class that kites keeps its distance from a melee attacker.' },
      {
        ...basics('KITING', 200),
        startYards: yards('Starts within', 8, 'It starts when the attacker is this near.'),
        endYards: yards('Ends beyond', 20, 'It lets go when the attacker is this far.'),
        stepYards: yards('Step', 10, 'How far it runs at a time.', { min: 1 }),
      },
    ),
    encounter: settingGroup(
      { title: 'Encounter', help: 'A bot leaves a hazard for safe ground, and stays there.' },
      {
        ...basics('BOSS_MECHANIC', 100),
        marginYards: yards('Margin', 1.5, 'How far beyond the edge of a hazard is safe.', {
          min: 0.5,
          max: 20,
        }),
      },
    ),
    aggro: settingGroup(
      { title: 'Aggro', help: 'A monster attacks what it sees, chases it, and goes home at its leash.' },
      {
        ...basics('COMBAT_AI', 250),
        aggroYards: yards('Aggro range', 20, 'It attacks an enemy in sight within this range.'),
        leashYards: yards('Leash', 60, 'It gives up this far from home.', { max: 1000 }),
      },
    ),
  },
)

export type BehaviourSettings = z.output<typeof behavioursSchema>
