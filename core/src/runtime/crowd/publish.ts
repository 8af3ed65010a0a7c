// Tells listeners what the arbiter, the planner and a tick have done, in world coordinates.
import { fromDetour, type Area } from '../../space/index.ts'
import type { RequestResult } from '../arbiter/index.ts'
import type { CrowdEvent, State } from '../events/index.ts'
import { casterDistance, type FleeDecision } from '../fear/index.ts'
import type { Actor, CrowdRequest } from './actor.ts'
import { NO_PATH } from './columns/index.ts'
import type { World } from './world.ts'

export function publishRequest(
  world: World,
  actor: Actor,
  request: CrowdRequest,
  result: RequestResult,
): void {
  if (!world.events.wants('request')) return
  const { goal } = request
  world.events.emit({
    type: 'request',
    atMs: world.nowMs,
    actor: actor.id,
    source: request.source,
    outcome: result.outcome,
    behaviour: request.behaviour,
    reason: request.reason,
    goal: goal.kind === 'point' ? { kind: 'point', point: world.toWorld(goal.point) } : { ...goal },
    hold: request.hold === true,
    sprint: request.sprint === true,
    force: request.force === true,
    direct: result.direct,
    blockedBy: result.blockedBy,
    isBlockedByForce: result.blockedBy !== undefined && actor.arbiter.activeRequest?.force === true,
    displaced: result.displaced,
    wouldBe: result.wouldBe,
  })
}

export function publishFlee(world: World, actor: Actor, decision: FleeDecision): void {
  if (!world.events.wants('flee')) return
  const casterId = actor.controller.fear?.casterId
  const caster = world.find(casterId)
  const leg = decision.outcome === 'moving' ? decision : undefined
  world.events.emit({
    type: 'flee',
    atMs: world.nowMs,
    actor: actor.id,
    band: decision.band,
    outcome: decision.outcome,
    caster: casterId,
    casterYards: caster && casterDistance(world.tuning.fear, decision.from, caster.position),
    from: world.toWorld(decision.from),
    drawnYards: decision.drawnYards,
    candidate: world.toWorld(decision.candidate),
    goal: leg && world.toWorld(leg.goal),
    pathYards: leg?.pathYards,
    nextDecisionAtMs: decision.nextDecisionAtMs,
  })
}

/** Call this after the steps and before the clock moves on, so that each step is seen with the auras that it had. */
export function publishStates(world: World): void {
  const { events, table, nowMs: atMs } = world
  const [wantsStates, wantsPaths] = [events.wants('state'), events.wants('path')]
  if (!wantsStates && !wantsPaths) return
  for (const index of world.present) {
    const actor = world.actors[index]!
    if (wantsStates && (table.dirty.state[index] || table.dirty.controller[index])) {
      const state = stateOf(world, actor)
      if (!isSameState(state, actor.publishedState)) events.emit({ atMs, actor: actor.id, ...state })
      actor.publishedState = state
      table.dirty.state[index] = 0
    }
    const path = table.isMoving(index) ? table.paths[index]! : NO_PATH
    if (!wantsPaths || path === actor.publishedPath) continue
    actor.publishedPath = path
    events.emit({ type: 'path', atMs, actor: actor.id, waypoints: path.map((point) => world.toWorld(point)) })
  }
}

/** Has the next tick tell every state and path again, for a listener that has missed them. */
export function republish({ actors, table }: World): void {
  for (const actor of actors.filter((each) => each !== undefined)) {
    actor.publishedState = undefined
    actor.publishedPath = NO_PATH
    table.dirty.state[actor.index] = 1
  }
}

/** What a listener that comes now has missed, and that still holds. `republish` tells it the rest. */
export function presentEvents(world: World): CrowdEvent[] {
  const { nowMs: atMs, barriers, level } = world
  const actors = world.present.map((index) => world.actors[index]!)
  const discs = (type: 'hazard' | 'obstacle', areas: readonly Area[]): CrowdEvent[] =>
    areas.map(({ centre, radiusYards, untilMs }) => ({
      type,
      atMs,
      position: world.toWorld(centre),
      radiusYards,
      untilMs,
    }))
  return [
    { type: 'tick', atMs },
    ...level.markup.doors
      .filter(({ id, open }) => barriers.closed.has(id) === open)
      .map(({ id, open }): CrowdEvent => ({ type: 'door', atMs, door: id, open: !open })),
    ...discs('hazard', world.hazards),
    ...discs('obstacle', barriers.obstacles),
    ...actors.map((actor) => world.spawnOf(actor)),
    ...actors.flatMap(({ id, target }): CrowdEvent | [] =>
      target ? { type: 'target', atMs, actor: id, target: target.id } : [],
    ),
  ]
}

/** Tells of each step and turn, and then that the tick is over. */
export function publishSteps(world: World): void {
  const { events, table, nowMs: atMs } = world
  const { poses, settled, along, stepKinds } = table
  const [wantsPositions, wantsTurns] = [events.wants('position'), events.wants('turn')]
  for (const index of wantsPositions || wantsTurns ? world.present : []) {
    const { id: actor } = world.actors[index]!
    if (wantsPositions && poses.yardsTo(index, settled, index) > 0) {
      const position = world.toWorld(poses.at(index))
      events.emit({
        type: 'position',
        atMs,
        actor,
        position,
        by: stepKinds[index],
        nextWaypoint: along.next[index]!,
      })
    }
    const hasTurned =
      poses.facingX[index] !== settled.facingX[index] || poses.facingZ[index] !== settled.facingZ[index]
    if (wantsTurns && hasTurned)
      events.emit({
        type: 'turn',
        atMs,
        actor,
        facing: fromDetour(world.level.frame.axes, poses.facingOf(index)),
      })
  }
  events.emit({ type: 'tick', atMs })
}

function stateOf(world: World, { controller, arbiter, life, castEndsMs, healthPercent }: Actor): State {
  const { control, fear, fleeDecision, speedYardsPerSecond } = controller
  const casting = castEndsMs === undefined ? undefined : 'casting'
  return {
    type: 'state',
    source: arbiter.currentSource,
    control,
    caster: world.find(fear?.casterId)?.id,
    isFrozen: fleeDecision !== undefined && fleeDecision.outcome !== 'moving',
    condition: life === 'alive' ? casting : life,
    healthPercent,
    speedYardsPerSecond,
  }
}

const isSameState = (a: State, b: State | undefined): boolean =>
  b !== undefined &&
  a.source === b.source &&
  a.control === b.control &&
  a.caster === b.caster &&
  a.isFrozen === b.isFrozen &&
  a.condition === b.condition &&
  a.healthPercent === b.healthPercent &&
  a.speedYardsPerSecond === b.speedYardsPerSecond
