import { toLocal, type Vec3, type Area } from '../../space/index.ts'
import type { Goal } from '../arbiter/index.ts'
import { subjectKeyOf, type EventOf, type ScenarioEvent } from '../commands/index.ts'
import type { Actor } from './actor.ts'
import { applyAura, beginCast, changeHealth, kill, pull, purgeAuras } from './combat.ts'
import { heedDoors, heedAreas } from './repath-scheduler.ts'
import type { Roster } from './roster.ts'
import type { World } from './world.ts'

type Personal = Exclude<ScenarioEvent, { type: 'door' | 'obstacle' | 'remove' }>
type Handlers = { [Type in Personal['type']]: (world: World, actor: Actor, command: EventOf<Type>) => void }

/** What each command does to the actor that it befalls. */
const HANDLERS: Handlers = {
  request(world, { arbiter }, command) {
    const { source, reason, hold, sprint, force } = command
    const request = { source, goal: goalOf(world, command), reason, hold, sprint, force }
    if (command.direct) arbiter.command(request)
    else arbiter.request(request)
  },
  post({ level }, actor, { source, point }) {
    const wanted = toLocal(level.frame, point)
    const post = { source, point: actor.navmesh.nearest(wanted)?.position ?? wanted }
    actor.change({ posts: [...actor.posts, post] })
  },
  cancel: (_, { arbiter }, { source }) => arbiter.cancel(source),
  aura(world, actor, { aura: kind, caster: casterId, durationMs, speedFactor, cower }) {
    applyAura(world, actor, { kind, casterId, durationMs, speedFactor, cower })
  },
  purge: (world, actor, { aura }) => purgeAuras(world, actor, aura),
  hazard: (world, { position }, command) => openHazard(world, position, command),
  shout,
  attack(world, actor, command) {
    const target = world.find(command.target)
    if (!target || target === actor || !actor.canAct) return
    actor.change({ isReturning: false })
    world.setTarget(actor, target)
  },
  damage: (world, actor, { percent }) => changeHealth(world, actor, -percent),
  heal: (world, actor, { percent }) => changeHealth(world, actor, percent),
  death: kill,
  cast: (world, actor, { durationMs }) => beginCast(world, actor, durationMs),
  pull(world, actor, command) {
    const target = world.find(command.target)
    if (target && target !== actor) pull(world, actor, target)
  },
  order(world, actor, { order: kind, position }) {
    world.report(actor, { type: 'order', order: kind })
    const place = position ? toLocal(world.level.frame, position) : actor.footing
    actor.change({ order: kind === 'follow' ? undefined : { kind, position: place } })
    if (kind === 'stop') actor.dropEverything()
  },
  input(world, actor, { keys, headingDegrees }) {
    world.report(actor, { type: 'input', keys, headingDegrees })
    actor.input = { keys, headingDegrees }
  },
}

/** Makes a command happen now. One that befalls an actor who has been removed does nothing. */
export function applyCommand(world: World, roster: Roster, command: ScenarioEvent): void {
  const local = (position: Vec3): Vec3 => toLocal(world.level.frame, position)
  if (command.type !== 'hazard') heedAreas(world)
  if (command.type === 'door') setDoor(world, command)
  else if (command.type === 'obstacle')
    world.barriers.obstacles = [
      ...world.barriers.obstacles,
      announce(world, local(command.position), command),
    ]
  else if (command.type === 'hazard' && command.position) openHazard(world, local(command.position), command)
  else if (command.type === 'remove')
    for (const actor of roster.membersOf(command.actor)) roster.remove(actor)
  else {
    const handle = HANDLERS[command.type] as (world: World, actor: Actor, command: Personal) => void
    for (const actor of subjectsOf(world, roster, command)) if (actor.isPresent) handle(world, actor, command)
  }
}

function subjectsOf(world: World, roster: Roster, command: Personal): readonly Actor[] {
  if (command.type === 'order' && command.leader !== undefined)
    return world.find(command.leader)?.followers ?? []
  return roster.membersOf((command as Record<string, unknown>)[subjectKeyOf(command)] as string)
}

export function goalOf({ level }: World, { point, chase, follow }: EventOf<'request'>): Goal {
  if (chase) return { kind: 'chase', targetId: chase.target, rangeYards: chase.rangeYards }
  if (!follow) return { kind: 'point', point: toLocal(level.frame, point!) }
  const { target: targetId, distanceYards, angleDegrees } = follow
  return { kind: 'follow', targetId, distanceYards, angleDegrees }
}

function setDoor(world: World, { door, open }: EventOf<'door'>): void {
  world.barriers.setDoor(door, open)
  world.events.emit({ type: 'door', atMs: world.nowMs, door, open })
  heedDoors(world)
}

function openHazard(world: World, centre: Vec3, command: EventOf<'hazard'>): void {
  world.hazards = [...world.hazards, announce(world, centre, command)]
  world.hasNewHazard = true
}

function announce(
  world: World,
  centre: Vec3,
  { type, radiusYards, durationMs }: EventOf<'hazard' | 'obstacle'>,
): Area {
  const { nowMs: atMs } = world
  const untilMs = atMs + durationMs
  world.events.emit({ type, atMs, position: world.toWorld(centre), radiusYards, untilMs })
  return { centre, radiusYards, fromMs: atMs, untilMs }
}

function shout(world: World, caster: Actor, command: EventOf<'shout'>): void {
  if (!caster.canAct) return
  const { nowMs: atMs } = world
  const disc = { position: world.toWorld(caster.position), radiusYards: command.radiusYards }
  world.events.emit({ type: 'shout', atMs, actor: caster.id, ...disc, untilMs: atMs + command.durationMs })
  // The speed rides on the fear itself, so a victim who loses the one loses the other.
  const speedFactor = command.speedAura ? world.tuning.actors.shoutSpeedFactor : undefined
  for (const victim of world.enemiesNear(caster, command.radiusYards)) {
    if (!world.hasSight(caster.position, victim.position)) continue
    applyAura(world, victim, {
      kind: 'fear',
      casterId: caster.id,
      durationMs: command.durationMs,
      speedFactor,
    })
  }
}
