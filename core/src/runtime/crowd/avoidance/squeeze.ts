// The way out of every jam: an actor brushes past whoever is in its way. It first reserves a free place on its path,
// so it never stops inside another, and those that it passes stand still, so that no two overlap for long.
import { TICK_MS } from '../../commands/index.ts'
import { PathFollower } from '../../navigation/index.ts'
import type { World } from '../world.ts'
import { clearanceOf, NEIGHBOURHOOD, overlappedAt } from './neighbours.ts'

// These lengths are in clearances.
/** How far a squeeze goes past one other, and past a crowd. */
export const SQUEEZE = { short: 2.5, long: 20 }
const LANDING_STEP = 0.25
const AFTER_SQUEEZE_MS = 150

const follower = new PathFollower()

/**
 * Begins a squeeze, if the actor's path has a free place within so many clearances. Only a short one passes a fellow,
 * one that goes the same way, or it would jump the whole queue.
 */
export function beginSqueeze(
  world: World,
  index: number,
  mostClearances: number,
  isFellow?: (other: number) => boolean,
): 'begun' | 'too far' | 'no room' {
  const { poses, bodies, along, paths, avoidance } = world.table
  const path = paths[index]!
  const clearance = clearanceOf(world, index)
  follower.place(poses.x(index), poses.y(index), poses.z(index), along.next[index]!)
  let hasMet = false
  for (let gone = LANDING_STEP, most = mostClearances; follower.next < path.length; gone += LANDING_STEP) {
    follower.advance(path, LANDING_STEP * clearance)
    const others = overlappedAt(world, index, follower.position, 1)
    if (isFellow && others.some(isFellow)) most = Math.min(most, SQUEEZE.short)
    if (gone > most) return 'too far'
    hasMet ||= others.length > 0
    // A free place just ahead may lie short of whoever is in the way.
    if (others.length > 0 || (!hasMet && gone < 1 && follower.next < path.length)) continue
    avoidance.squeezeYards[index] = gone * clearance
    bodies.put(index, follower.position)
    world.solids.refile(index)
    return 'begun'
  }
  return 'no room'
}

/** Gives the share of a step that is left of the actor's squeeze. */
export function squeezeOn(world: World, index: number, yards: number): number {
  const { avoidance, poses } = world.table
  const leftYards = avoidance.squeezeYards[index]!
  avoidance.squeezeYards[index] = Math.max(0, leftYards - yards)
  avoidance.squeezeEndsMs[index] = world.nowMs + AFTER_SQUEEZE_MS
  avoidance.heldUpMs[index] = avoidance.gainedYards[index] = 0
  for (const other of overlappedAt(world, index, poses.at(index)))
    avoidance.waitsUntilMs[other] = world.nowMs + 2 * TICK_MS
  return Math.min(1, leftYards / yards)
}

/** Two that squeezed together could do so side by side, or through each other twice. */
export function isNearSqueeze(world: World, index: number): boolean {
  const { avoidance, poses } = world.table
  const clearance = clearanceOf(world, index)
  return world.solids
    .within(poses.at(index), SQUEEZE.long * clearance, index)
    .some(
      (other) =>
        avoidance.squeezeEndsMs[other]! > world.nowMs &&
        poses.yardsTo(index, poses, other) < NEIGHBOURHOOD * clearance,
    )
}
