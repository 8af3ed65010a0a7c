import {
  add,
  fromDetour,
  groundDistance,
  lerp,
  pathLength,
  toDetour,
  type Vec3,
  type World,
} from '../../space/index.ts'
import type { FearSettings } from '../tuning/index.ts'
import type { FearAdapters } from './adapters.ts'
import { pathLimitsOf } from './bands.ts'
import type { FleeLeg } from './decision.ts'

export interface Terrain extends World {
  readonly fear: FearSettings
  readonly adapters: FearAdapters | undefined
}

/** A server stops a leg this share of the way to where its navmesh ray hits. */
const RAY_SHARE = 0.99

/** Turns a drawn candidate into a leg to walk, or refuses it. */
export function checkLeg(terrain: Terrain, from: Vec3, candidate: Vec3): FleeLeg {
  const { fear, worldUnitsPerYard, axes } = terrain
  if (!terrain.adapters || terrain.adapters.isReady?.() === false) return { outcome: 'no-navigation' }
  const adapters = (fear.ignoresDoors && terrain.adapters.withoutDoors) || terrain.adapters

  const reached = cutShort(fear, adapters, from, candidate)
  const goal = adapters.project(from, reached)
  const snap = goal && groundDistance(toDetour(axes, goal), toDetour(axes, reached))
  if (!goal || !(snap! <= fear.maxSnapYards * worldUnitsPerYard)) return { outcome: 'unsafe-projection' }

  const toEyes = fromDetour(axes, [0, fear.eyeHeightYards * worldUnitsPerYard, 0])
  if (!adapters.hasSight(add(from, toEyes), add(goal, toEyes))) return { outcome: 'no-sight' }

  const whole = adapters.findPath(from, goal)
  const isWhole = whole !== undefined && whole.length > 0
  const waypoints = !isWhole && fear.acceptsPartialPaths ? adapters.findPartialPath?.(from, goal) : whole
  if (!waypoints?.length) return { outcome: 'no-path' }

  const pathYards = pathLength(waypoints) / worldUnitsPerYard
  const { minYards, maxYards } = pathLimitsOf(fear)
  if (pathYards < minYards) return { outcome: 'too-short' }
  return pathYards <= maxYards
    ? { outcome: 'moving', goal: isWhole ? goal : waypoints.at(-1)!, waypoints, pathYards }
    : { outcome: 'too-long' }
}

function cutShort({ firstCollision }: FearSettings, adapters: FearAdapters, from: Vec3, to: Vec3): Vec3 {
  if (firstCollision === 'geometry' || !adapters.navMeshHit) return adapters.cutShort?.(from, to) ?? to
  const hit = adapters.navMeshHit(from, to)
  return hit ? lerp(from, hit, RAY_SHARE) : to
}
