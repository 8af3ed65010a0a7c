import type { Goal } from '../arbiter/index.ts'
import { subjectKeyOf, type EventOf, type ScenarioEvent } from '../scenario/index.ts'
import { toLocal, type Vec3 } from '../space/index.ts'
import { beginCast, changeHealth, kill, pull, type Actor, type Area, type World } from '../world/index.ts'

/** Whom each name in the scenario means. */
export type Names = ReadonlyMap<string, readonly string[]>

type Personal = Exclude<ScenarioEvent, { type: 'door' | 'obstacle' }>
type Handlers = { [Type in Personal['type']]: (world: World, actor: Actor, event: EventOf<Type>) => void }

/** What each event does to the actor that it befalls. */
const HANDLERS: Handlers = {
  request(world, { arbiter }, event) {
    const { source, reason, hold, sprint, force } = event
    const request = { source, goal: goalOf(world, event), reason, hold, sprint, force }
    if (event.direct) arbiter.command(request)
    else arbiter.request(request)
  },
  post({ level }, actor, { source, point }) {
    const wanted = toLocal(level.frame, point)
    const post = { source, point: actor.navmesh.nearest(wanted)?.position ?? wanted }
    actor.change({ posts: [...actor.posts, post] })
  },
  cancel: (_, { arbiter }, { source }) => arbiter.cancel(source),
  aura(world, actor, { aura: kind, caster: casterId, durationMs, speedFactor, cower }) {
    world.applyAura(actor, { kind, casterId, durationMs, speedFactor, cower })
  },
  purge(world, actor, { aura }) {
    world.emit({ type: 'purge', actor, kind: aura })
    actor.controller.purge(aura)
  },
  hazard: (world, { position }, event) => world.openHazard(areaOf(world, position, event)),
  shout,
  attack(world, actor, event) {
    const target = world.find(event.target)
    if (!target || target === actor || !actor.canAct) return
    actor.change({ isReturning: false })
    world.setTarget(actor, target)
  },
  damage: (world, actor, { percent }) => changeHealth(world, actor, -percent),
  heal: (world, actor, { percent }) => changeHealth(world, actor, percent),
  death: kill,
  cast: (world, actor, { durationMs }) => beginCast(world, actor, durationMs),
  pull(world, actor, event) {
    const target = world.find(event.target)
    if (target && target !== actor) pull(world, actor, target)
  },
  order(world, actor, { order: kind, position }) {
    world.report(actor, { type: 'order', order: kind })
    const place = position ? toLocal(world.level.frame, position) : actor.mover.footing
    actor.change({ order: kind === 'follow' ? undefined : { kind, position: place } })
    if (kind === 'stop') actor.dropEverything()
  },
  input(world, actor, { keys, headingDegrees }) {
    world.report(actor, { type: 'input', keys, headingDegrees })
    actor.player!.input = { keys, headingDegrees }
  },
  remove: (world, actor) => world.remove(actor),
}

/** Makes a scenario's event happen now. One that befalls an actor who has been removed does nothing. */
export function playEvent(world: World, event: ScenarioEvent, names: Names): void {
  const areaAt = (position: Vec3, size: EventOf<'hazard' | 'obstacle'>): Area =>
    areaOf(world, toLocal(world.level.frame, position), size)

  if (event.type !== 'hazard') world.heedNewHazards()
  if (event.type === 'door') world.setDoor(event.door, event.open)
  else if (event.type === 'obstacle') world.raiseObstacle(areaAt(event.position, event))
  else if (event.type === 'hazard' && event.position) world.openHazard(areaAt(event.position, event))
  else {
    const handle = HANDLERS[event.type] as (world: World, actor: Actor, event: Personal) => void
    for (const actor of subjectsOf(world, event, names)) handle(world, actor, event)
  }
}

function subjectsOf(world: World, event: Personal, names: Names): Actor[] {
  if (event.type === 'order' && event.leader !== undefined)
    return world.find(event.leader)?.followers.filter(({ isPresent }) => isPresent) ?? []
  const name = (event as Record<string, unknown>)[subjectKeyOf(event)] as string
  return names.get(name)!.flatMap((id) => world.find(id) ?? [])
}

function goalOf({ level }: World, { point, chase, follow }: EventOf<'request'>): Goal {
  if (chase) return { kind: 'chase', targetId: chase.target, rangeYards: chase.rangeYards }
  if (!follow) return { kind: 'point', point: toLocal(level.frame, point!) }
  const { target: targetId, distanceYards, angleDegrees } = follow
  return { kind: 'follow', targetId, distanceYards, angleDegrees }
}

function areaOf({ nowMs }: World, centre: Vec3, size: EventOf<'hazard' | 'shout' | 'obstacle'>): Area {
  return { centre, radiusYards: size.radiusYards, fromMs: nowMs, untilMs: nowMs + size.durationMs }
}

function shout(world: World, caster: Actor, event: EventOf<'shout'>): void {
  if (!caster.canAct) return
  world.emit({ type: 'shout', actor: caster, area: areaOf(world, caster.position, event) })
  // The speed rides on the fear itself, so a victim who loses the one loses the other.
  const speedFactor = event.speedAura ? world.tuning.actors.shoutSpeedFactor : undefined
  for (const victim of world.enemiesNear(caster, event.radiusYards)) {
    if (!world.hasSight(caster.position, victim.position)) continue
    world.applyAura(victim, { kind: 'fear', casterId: caster.id, durationMs: event.durationMs, speedFactor })
  }
}
