import type { z } from 'zod'
import { settingGroup, switchSetting } from '../../settings/index.ts'
import { angle, milliseconds, percent, yards } from './measures.ts'
import { sourceName, type BuiltInSource } from './sources.ts'

/** What every behaviour has. */
export function basics(source: BuiltInSource, intervalMs: number) {
  return {
    enabled: switchSetting({ title: 'Enabled', help: 'Whether the behaviour runs.', default: true }),
    source: sourceName({ title: 'Source', help: 'The source that it asks under.' }).default(source),
    intervalMs: milliseconds('Interval', intervalMs, 'How often it looks at the world and asks.', {
      min: 50,
    }),
  }
}

const targetMoved = (value: number) =>
  yards('Target moved', value, 'It picks a new spot once the target has moved this far.')

const inCombat = {
  classLogic: settingGroup(
    { title: 'Class logic', help: "A bot uses its class's abilities." },
    {
      ...basics('COMBAT_AI', 200),
      betweenLeapsMs: milliseconds(
        'Between leaps',
        4000,
        'After a dash, a flight or a retreat, it makes no other for this long.',
      ),
    },
  ),
  positionFinder: settingGroup(
    { title: 'Position finder', help: 'A bot at range that cannot hit its target finds a spot that can.' },
    { ...basics('COMBAT_AI', 1000), targetMovedYards: targetMoved(3) },
  ),
  combatMovement: settingGroup(
    { title: 'Generic combat movement', help: 'A spot by class alone, blind to role and hazards.' },
    { ...basics('COMBAT_MOVEMENT_STRATEGY', 500), targetMovedYards: targetMoved(3) },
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
      targetMovedYards: targetMoved(2),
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
  interrupt: settingGroup(
    { title: 'Interrupt', help: 'Whoever can interrupt gets in range of a casting enemy.' },
    {
      ...basics('INTERRUPT_POSITIONING', 100),
      noticeYards: yards('Notices within', 30, 'A cast farther off than this is left alone.'),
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
  emergency: settingGroup(
    { title: 'Emergency', help: 'A bot at low health gets away from the fight.' },
    {
      ...basics('EMERGENCY_DEFENSIVE', 200),
      startPercent: percent('Starts below', 30, 'It runs when its health is under this.'),
      endPercent: percent('Ends from', 50, 'It comes back when its health is this again.'),
      awayYards: yards('Away', 25, 'How far from the enemy it feels safe.', { min: 1 }),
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
}

const inParty = {
  follow: settingGroup(
    { title: 'Follow', help: 'A bot follows its leader until combat starts.' },
    {
      ...basics('FOLLOW', 250),
      distanceYards: yards('Distance', 3.5, 'How far behind the leader it walks.'),
      spreadDegrees: angle('Spread', 35, 'The angle between neighbours who follow one leader.'),
    },
  ),
  formation: settingGroup(
    { title: 'Formation', help: 'Out of combat, a bot keeps its slot in a line, a wedge or a circle.' },
    {
      ...basics('FORMATION', 500),
      spacingYards: yards('Spacing', 3, 'The gap between neighbours.', { min: 0.5 }),
    },
  ),
  dungeonConduct: settingGroup(
    { title: 'Dungeon conduct', help: 'A bot stays, stacks, spreads or waits at a pull spot, as ordered.' },
    {
      ...basics('FORMATION', 250),
      stackYards: yards('Stack', 1.5, 'How near the leader a stacked bot stands.'),
      spreadYards: yards('Spread', 8, 'The gap between bots that are spread.', { min: 0.5 }),
      engageYards: yards(
        'Engage',
        12,
        'At a pull spot, a bot joins in once the enemy is this near the spot.',
      ),
    },
  ),
  petControl: settingGroup(
    { title: 'Pet control', help: "A summon goes for its owner's target, or stays at heel." },
    {
      ...basics('PET_POSITIONING', 250),
      heelYards: yards('Heel', 2, 'How far beside its owner it walks.'),
      attackYards: yards('Attack range', 3, 'How near its target it gets.', { min: 0.5 }),
    },
  ),
}

const onErrands = {
  obstacleAvoidance: settingGroup(
    { title: 'Obstacle avoidance', help: 'A bot goes round an obstacle that the navmesh does not know.' },
    {
      ...basics('OBSTACLE_AVOIDANCE', 100),
      lookAheadYards: yards('Look ahead', 4, 'How far along its path it notices one.', { min: 1 }),
    },
  ),
  objective: settingGroup(
    { title: 'Objective', help: 'A bot fetches the flag and carries it to its base.' },
    basics('PVP_OBJECTIVE', 500),
  ),
  quest: settingGroup(
    { title: 'Quest', help: 'Out of combat, a bot visits its quest objectives in order.' },
    { ...basics('QUEST', 500), pauseMs: milliseconds('Pause', 1000, 'How long it stays at each.') },
  ),
  loot: settingGroup(
    { title: 'Loot', help: "Out of combat, a bot walks to an enemy's corpse." },
    { ...basics('LOOT', 500), rangeYards: yards('Range', 30, 'A corpse farther off is left.') },
  ),
  wander: settingGroup(
    { title: 'Wander', help: 'A bot that wanders strolls about with nothing else to do.' },
    {
      ...basics('EXPLORATION', 1000),
      radiusYards: yards('Radius', 12, 'How far each stroll goes, at most.', { min: 1 }),
      pauseMs: milliseconds('Pause', 3000, 'How long it rests between two.'),
    },
  ),
  deathRecovery: settingGroup(
    { title: 'Death recovery', help: 'A dead bot with a graveyard runs from there to its corpse.' },
    {
      ...basics('DEATH_RECOVERY', 500),
      releaseMs: milliseconds('Release', 2000, 'How long it lies dead first.'),
      revivedPercent: percent('Revived with', 50, 'The health that it gets back.', { min: 1 }),
    },
  ),
  queuedActions: settingGroup(
    {
      title: 'Queued actions',
      help: 'A bot works through what was posted to it. A post may name a source of its own.',
    },
    basics('QUEST', 250),
  ),
}

const behaviours = { ...inCombat, ...inParty, ...onErrands }

export const behavioursSchema = settingGroup(
  { title: 'Behaviours', help: 'The simulated systems that compete to move an actor with a class.' },
  behaviours,
)

type BehaviourSettings = z.output<typeof behavioursSchema>
export type BehaviourName = keyof BehaviourSettings

export const BEHAVIOUR_NAMES = Object.keys(behaviours) as BehaviourName[]
