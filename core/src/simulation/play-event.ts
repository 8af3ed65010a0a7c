import type { Goal } from '../arbiter/index.ts'
import type { ScenarioEvent } from '../scenario/index.ts'
import { toLocal, type Vec3 } from '../space/index.ts'
import type { Actor, Area, World } from '../world/index.ts'

type EventOf<Type> = Extract<ScenarioEvent, { type: Type }>

/** Makes a scenario's event happen now. One that befalls an actor who has been removed does nothing. */
export function playEvent(world: World, event: ScenarioEvent): void {
  if (event.type === 'hazard') {
    openHazard(world, event)
    return
  }
  const actor = world.find('actor' in event ? event.actor : 'target' in event ? event.target : event.caster)
  if (actor) befall(world, actor, event)
}

function befall(world: World, actor: Actor, event: Exclude<ScenarioEvent, { type: 'hazard' }>): void {
  switch (event.type) {
    case 'request': {
      const { source, reason, hold, sprint, force } = event
      actor.arbiter.request({ source, goal: goalOf(world, event), reason, hold, sprint, force })
      break
    }
    case 'cancel':
      actor.arbiter.cancel(event.source)
      break
    case 'aura': {
      const { aura: kind, caster: casterId, durationMs, speedFactor, cower } = event
      world.applyAura(actor, { kind, casterId, durationMs, speedFactor, cower })
      break
    }
    case 'purge':
      world.emit({ type: 'purge', actor, kind: event.aura })
      actor.controller.purge(event.aura)
      break
    case 'shout':
      shout(world, actor, event)
      break
    case 'attack':
      attack(world, actor, world.find(event.target))
      break
    case 'remove':
      world.remove(actor)
      break
  }
}

function goalOf({ level }: World, { point, chase, follow }: EventOf<'request'>): Goal {
  if (chase) return { kind: 'chase', targetId: chase.target, rangeYards: chase.rangeYards }
  if (!follow) return { kind: 'point', point: toLocal(level.frame, point!) }
  const { target: targetId, distanceYards, angleDegrees } = follow
  return { kind: 'follow', targetId, distanceYards, angleDegrees }
}

function areaOf(
  { nowMs }: World,
  centre: Vec3,
  { radiusYards, durationMs }: EventOf<'hazard' | 'shout'>,
): Area {
  return { centre, radiusYards, fromMs: nowMs, untilMs: nowMs + durationMs }
}

function openHazard(world: World, event: EventOf<'hazard'>): void {
  const centre = event.position
    ? toLocal(world.level.frame, event.position)
    : world.find(event.under)?.position
  if (centre) world.openHazard(areaOf(world, centre, event))
}

function shout(world: World, caster: Actor, event: EventOf<'shout'>): void {
  if (!caster.controller.canAct) return
  world.emit({ type: 'shout', actor: caster, area: areaOf(world, caster.position, event) })
  // The speed rides on the fear itself, so a victim who loses the one loses the other.
  const speedFactor = event.speedAura ? world.tuning.actors.shoutSpeedFactor : undefined
  for (const victim of world.enemiesNear(caster, event.radiusYards)) {
    if (!world.hasSight(caster.position, victim.position)) continue
    world.applyAura(victim, { kind: 'fear', casterId: caster.id, durationMs: event.durationMs, speedFactor })
  }
}

function attack(world: World, actor: Actor, target: Actor | undefined): void {
  if (!target) return
  actor.isReturning = false
  world.setTarget(actor, target)
}
