// What can befall a bot in an encounter.
import type { ActorEntry } from '../../../runtime/commands/index.ts'
import { fightsInMelee, type BehaviourName, type OwnBehaviour } from '../../../runtime/tuning/index.ts'
import { alongHeading, distance } from '../../../space/index.ts'
import type { Stage } from './stage.ts'

/** `bot` is one bot with a class. */
type Twist = (stage: Stage, bot: ActorEntry, atMs: number) => void

const DOOR_WITHIN_YARDS = 40
/** An obstacle leaves this much ground all round it, so there is always a way past. */
const ROUND_OBSTACLE_YARDS = 2.5

const somewhere = (stage: Stage): [number, number, number] => stage.world(stage.near(stage.centre, 3, 20))
const leaderOf = ({ leader, id }: ActorEntry): string => leader ?? id

const fight: Twist = (stage, { id }, atMs) =>
  stage.at(atMs, { type: 'attack', actor: id, target: stage.monster().id })

const hazard: Twist = (stage, { id }, atMs) => {
  const where = stage.chance(0.7) ? { under: id } : { position: stage.world(stage.near(stage.centre, 0, 10)) }
  const size = { radiusYards: stage.whole(2, 7), durationMs: stage.ms(4000, 12_000) }
  stage.at(atMs, { type: 'hazard', ...where, ...size })
}

const wound: Twist = (stage, { id }, atMs) => {
  stage.at(atMs, { type: 'damage', target: id, percent: stage.whole(60, 95) })
  if (stage.chance(0.6)) stage.at(atMs + stage.ms(2000, 9000), { type: 'heal', target: id, percent: 60 })
}

const cast: Twist = (stage, _, atMs) => {
  stage.at(atMs, { type: 'cast', caster: stage.monster().id, durationMs: stage.ms(2000, 5000) })
}

const ambush: Twist = (stage, { id }, atMs) => {
  const add = stage.addMonster(stage.near(stage.centre, 10, 30), (name) =>
    fightsInMelee(stage.tuning.classes[name].roles[0]),
  )
  stage.at(atMs, { type: 'attack', actor: add.id, target: id })
}

const march: Twist = (stage, bot, atMs) => {
  const actor = leaderOf(bot)
  stage.at(atMs, { type: 'request', actor, source: errandSource(stage), point: somewhere(stage) })
}

const order =
  (...orders: ('line' | 'wedge' | 'circle' | 'stay' | 'stack' | 'spread' | 'pull')[]): Twist =>
  (stage, bot, atMs) => {
    const whom = bot.leader === undefined ? { actor: bot.id } : { leader: bot.leader }
    const kind = stage.pick(orders)
    const position = kind === 'pull' ? { position: somewhere(stage) } : {}
    stage.at(atMs, { type: 'order', order: kind, ...whom, ...position })
    if (stage.chance(0.5))
      stage.at(atMs + stage.ms(4000, 12_000), { type: 'order', order: 'follow', ...whom })
  }

const obstacle: Twist = (stage, bot, atMs) => {
  const centre = stage.near(stage.chance(0.5) ? stage.startOf(bot) : stage.centre, 2, 8)
  const radiusYards = stage.whole(1, 3)
  const isHemmedIn = Array.from({ length: 12 }, (_, twelfth) => (twelfth * Math.PI) / 6).some(
    (heading) =>
      stage.navmesh.raycast(centre, alongHeading(centre, heading, radiusYards + ROUND_OBSTACLE_YARDS))
        .blocked,
  )
  if (isHemmedIn || stage.draft.events.some(({ type }) => type === 'obstacle')) return
  const durationMs = stage.ms(4000, 15_000)
  stage.at(atMs, { type: 'obstacle', position: stage.world(centre), radiusYards, durationMs })
}

const withAbility =
  (kind: string, then: Twist): Twist =>
  (stage, bot, atMs) => {
    const { classes } = stage.tuning
    const has = stage.casting((name) => Object.values(classes[name].abilities).some((a) => a.kind === kind))
    then(stage, Object.assign(bot, has), atMs)
  }

/** What sets each behaviour going. */
const PROVOCATIONS: Record<BehaviourName, Twist> = {
  classLogic: fight,
  positionFinder: fight,
  combatMovement: fight,
  rolePositioning: fight,
  aggro: ambush,
  kiting(stage, bot, atMs) {
    const kiter = stage.casting((name) => stage.tuning.classes[name].kites)
    ambush(stage, Object.assign(bot, kiter), atMs)
  },
  interrupt: withAbility('interrupt', cast),
  petControl: withAbility('pet', fight),
  encounter: hazard,
  emergency: wound,
  follow: march,
  formation(stage, bot, atMs) {
    order('line', 'wedge', 'circle')(stage, bot, atMs)
    march(stage, bot, atMs + stage.ms(0, 2000))
  },
  dungeonConduct: order('stay', 'stack', 'spread', 'pull'),
  obstacleAvoidance: obstacle,
  objective(stage, bot) {
    const flag = stage.near(stage.centre, 5, 20)
    const base = stage.near(flag, 20, 40)
    // A flag beside its base is carried to and fro, and nobody would build that.
    if (distance(flag, base) > 15) bot.objective = { flag: stage.world(flag), base: stage.world(base) }
  },
  quest(stage, bot) {
    bot.quest = Array.from({ length: stage.whole(1, 3) }, () => somewhere(stage))
  },
  loot: (stage, _, atMs) => stage.at(atMs, { type: 'death', actor: stage.monster().id }),
  wander: (_, bot) => void (bot.wanders = true),
  deathRecovery(stage, bot, atMs) {
    bot.graveyard = stage.world(stage.near(stage.centre, 10, 40))
    stage.at(atMs, { type: 'death', actor: bot.id })
  },
  queuedActions: (stage, { id }, atMs) =>
    stage.at(atMs, { type: 'post', actor: id, point: somewhere(stage) }),
}

const provocationOf =
  ({ when }: OwnBehaviour): Twist =>
  (stage, bot, atMs) => {
    const suited = stage.casting(
      (name, role) => when.classes?.includes(name) !== false && when.roles?.includes(role) !== false,
    )
    Object.assign(bot, suited)
    if (when.inCombat || when.targetCasting || when.enemyWithinYards !== undefined) fight(stage, bot, atMs)
    if (when.inHazard) hazard(stage, bot, atMs)
    if (when.targetCasting) cast(stage, bot, atMs)
    if (when.leaderBeyondYards !== undefined) march(stage, bot, atMs)
    if (when.healthBelowPercent !== undefined) {
      const percent = Math.min(99, 100 - Math.floor(when.healthBelowPercent * stage.draw(0.5, 0.95)))
      stage.at(atMs, { type: 'damage', target: bot.id, percent })
    }
  }

/** A system of the game's own asks once. */
const request =
  (source: string): Twist =>
  (stage, { id }, atMs) => {
    const manner = stage.chance(0.2) ? { sprint: true } : {}
    stage.at(atMs, { type: 'request', actor: id, source, point: somewhere(stage), ...manner })
  }

const fear: Twist = (stage, bot, atMs) => {
  const durationMs = stage.ms(3000, 9000)
  const monster = stage.monster().id
  if (stage.chance(0.5)) {
    const [radiusYards, speedAura] = [stage.whole(8, 20), stage.chance(0.5)]
    stage.at(atMs, { type: 'shout', caster: monster, radiusYards, durationMs, speedAura })
    return
  }
  const victim = stage.chance(0.5) ? bot.id : leaderOf(bot)
  const [caster, target] = stage.chance(0.8) ? [monster, victim] : [victim, monster]
  stage.at(atMs, { type: 'aura', aura: 'fear', target, caster, durationMs })
  if (stage.chance(0.2)) stage.at(atMs + stage.ms(500, 3000), { type: 'purge', target })
}

const control: Twist = (stage, bot, atMs) => {
  const aura = stage.pick(['stun', 'root', 'sleep', 'confuse', 'speed'] as const)
  const speed = aura === 'speed' ? { speedFactor: stage.pick([0.5, 0.7, 1.4]) } : {}
  const target = stage.chance(0.7) ? bot.id : stage.monster().id
  stage.at(atMs, { type: 'aura', aura, target, durationMs: stage.ms(1000, 6000), ...speed })
}

const pull: Twist = (stage, { id }, atMs) =>
  stage.at(atMs, { type: 'pull', actor: stage.monster().id, target: id })

const death: Twist = (stage, bot, atMs) => {
  const actor = stage.chance(0.5) ? leaderOf(bot) : stage.monster().id
  stage.at(atMs, { type: stage.chance(0.8) ? 'death' : 'remove', actor })
}

const rival: Twist = (stage, { id }, atMs) => {
  const entry = { kind: 'bot', ...stage.casting(), team: 'rivals' } as const
  const actor = stage.add('rival', stage.near(stage.centre, 5, 25), entry).id
  stage.at(atMs, { type: 'attack', actor, target: id })
}

export const swingDoors: Twist = (stage, _, atMs) => {
  for (const { id: door, base, startsOpen } of stage.level.doors) {
    if (distance(base, stage.centre) > DOOR_WITHIN_YARDS || stage.chance(0.3)) continue
    stage.at(atMs, { type: 'door', door, open: !startsOpen })
    if (stage.chance(0.5)) stage.at(atMs + stage.ms(1500, 10_000), { type: 'door', door, open: startsOpen })
  }
}

const anyRequest: Twist = (stage, bot, atMs) =>
  request(stage.pick(Object.keys(stage.tuning.priorities)))(stage, bot, atMs)

const anyBehaviour: Twist = (stage, bot, atMs) => {
  const own = Object.values(stage.tuning.ownBehaviours).map(provocationOf)
  stage.pick([...Object.values(PROVOCATIONS), ...own])(stage, bot, atMs)
}

/** Each as often as it is listed. */
const TWISTS = [
  ...[anyBehaviour, anyBehaviour, anyBehaviour, anyBehaviour],
  ...[fear, fear, fear, hazard, hazard, control, control],
  ...[anyRequest, pull, death, rival],
]

export const anyTwist: Twist = (stage, bot, atMs) => stage.pick(TWISTS)(stage, bot, atMs)

/** Has a source ask for the bot: through a behaviour that uses it, or as a request of the game's. */
export function provoke(stage: Stage, source: string, bot: ActorEntry, atMs: number): void {
  const { behaviours, ownBehaviours } = stage.tuning
  const twists = [
    ...Object.entries(PROVOCATIONS).flatMap(([name, twist]) =>
      behaviours[name as BehaviourName].source === source ? twist : [],
    ),
    ...Object.values(ownBehaviours).flatMap((own) => (own.source === source ? provocationOf(own) : [])),
  ]
  // Some behaviours never run at the same time, so their sources meet only in a request.
  const twist = twists.length > 0 && stage.chance(0.6) ? stage.pick(twists) : request(source)
  twist(stage, bot, atMs)
}

/** The source under which a leader walks its party somewhere. */
export const errandSource = ({ tuning }: Stage): string => tuning.behaviours.queuedActions.source
