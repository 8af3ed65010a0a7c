// Sends a player through each snag. It is the simulation's own player, on the public crowd, so the two cannot disagree.
import { Crowd, TICK_MS } from '../../../crowd.ts'
import { rounded } from '../../../problems/index.ts'
import type { NavMesh } from '../../../runtime/navigation/index.ts'
import { defaultTuning, type Tuning } from '../../../runtime/tuning/index.ts'
import {
  alongHeading,
  distance,
  groundDistance,
  toLocal,
  toWorld,
  type Frame,
  type Vec3,
} from '../../../space/index.ts'
import { obstacleAt, type Obstacle } from './obstacle.ts'
import { grown, rectRound } from './rect.ts'
import type { Site } from './site.ts'
import { isStandingRoom } from './snags.ts'
import { stageOf } from './stage.ts'

/** The part of a tuning that decides what a player gets past. */
export type Gait = Pick<
  Tuning['actors'],
  'speedYardsPerSecond' | 'jumpYards' | 'gravityYardsPerSecondSquared'
>

/** The frame is the one in which a finding gives a walk's ends. */
export interface WalkTerms {
  readonly gait: Gait
  readonly frame: Frame
}

export interface Walk {
  readonly from: Vec3
  readonly to: Vec3
}

/** A walk with a complete path, on which the player never arrives. */
export interface Jam extends Walk {
  /** Where it stops, or leaves the ground. */
  readonly at: Vec3
  readonly obstacle: Obstacle
}

/** A walk, and the search for a way past, stay this near to their snag. */
export const WALK_REACH_YARDS = 11
/** Snags this near to a jam are taken to be part of it. */
export const JAM_YARDS = 4
/** One jam costs as much as a hundred walks, so a patch is left once it has this many. */
export const MOST_JAMS_IN_PATCH = 8
/** The walks through one snag pass those that are this near to it. */
const WALKED_YARDS = 2.5
/** A walk's ends lie this far from its snag, and at least this far apart. */
const END_YARDS = { out: 2.7, apart: 2.5 }
const DIRECTIONS = 8
const ARRIVED_YARDS = 1
/** Time for every side step and hop that a player tries, beyond that of the walk itself. */
const SPARE_MS = 8000
const STILL_TICKS = 12
const PLAYER = 'player'

/** It disposes of `navmesh`. `walks` are made first, where they have a complete path. */
export async function jamsOf(
  site: Site,
  navmesh: NavMesh,
  { gait, frame }: WalkTerms,
  snags: readonly Vec3[],
  { walks = [], most = MOST_JAMS_IN_PATCH }: { walks?: readonly Walk[]; most?: number } = {},
): Promise<Jam[]> {
  const level = await stageOf(
    site,
    grown(rectRound([...snags, ...walks.map(({ from }) => from)]), WALK_REACH_YARDS),
    navmesh,
  )
  try {
    const crowd = new Crowd({
      level,
      tuning: { ...defaultTuning, actors: { ...defaultTuning.actors, ...gait } },
    })
    const jams: Jam[] = []
    const tryAll = (all: readonly Walk[]): void => {
      for (const walk of all) {
        const jam = jamOn(site, navmesh, crowd, walk)
        if (!jam) continue
        if (!jams.some(({ at }) => distance(at, jam.at) < JAM_YARDS / 2)) jams.push(jam)
        return
      }
    }

    // A hair decides some jams, so a walk runs between the very points that its finding will give.
    const asTold = (point: Vec3): Vec3 => toLocal(frame, rounded(toWorld(frame, point)))

    tryAll(walks)
    const walked: Vec3[] = []
    for (const snag of snags) {
      if (jams.length >= most) break
      const isNear = (yards: number) => (other: Vec3) => distance(other, snag) < yards
      if (walked.some(isNear(WALKED_YARDS)) || jams.map(({ at }) => at).some(isNear(JAM_YARDS))) continue
      walked.push(snag)
      tryAll(
        walksThrough(site, navmesh, snag).map(({ from, to }) => ({ from: asTold(from), to: asTold(to) })),
      )
    }
    return jams
  } finally {
    level.dispose()
  }
}

/** From each side that has standing room, to the side that is farthest from it. */
function walksThrough(site: Site, navmesh: NavMesh, snag: Vec3): Walk[] {
  const reach = { sideYards: END_YARDS.out / 2, upDownYards: END_YARDS.out + site.rules.stepYards }
  const ends: Vec3[] = []
  const isNew = (end: Vec3): boolean => ends.every((other) => distance(other, end) >= END_YARDS.apart)
  for (let turn = 0; turn < DIRECTIONS; turn++) {
    const aim = alongHeading(snag, (2 * Math.PI * turn) / DIRECTIONS, END_YARDS.out)
    const straight = navmesh.raycast(snag, aim)
    const end = straight.blocked ? (navmesh.nearest(aim, reach)?.position ?? straight.point) : straight.point
    const { status, lengthYards } = navmesh.findPath(snag, end)
    const isLocal = status === 'complete' && lengthYards < 2.5 * END_YARDS.out
    const farthest = isLocal ? end : straight.point
    // The very edge of the navmesh is often too near a wall to start from.
    const [, inside = farthest] = navmesh.findWalk(farthest, snag).points
    const chosen = !isStandingRoom(site, farthest) && isStandingRoom(site, inside) ? inside : farthest
    if (groundDistance(chosen, snag) > ARRIVED_YARDS / 2 && isNew(chosen)) ends.push(chosen)
  }
  return ends
    .filter((end) => isStandingRoom(site, end))
    .map((from) => ({
      from,
      to: ends.reduce((far, end) => (distance(end, from) > distance(far, from) ? end : far), snag),
    }))
}

function jamOn(site: Site, navmesh: NavMesh, crowd: Crowd, { from, to }: Walk): Jam | undefined {
  const { status, points, lengthYards } = navmesh.findWalk(from, to)
  if (status !== 'complete' || points.some((point) => navmesh.isLanding(point))) return undefined
  if (groundDistance(points.at(-1)!, to) > ARRIVED_YARDS || lengthYards > 2 * WALK_REACH_YARDS)
    return undefined

  const { stepYards, body } = site.rules
  const player = crowd.add({ id: PLAYER, kind: 'player', position: from })
  crowd.apply({ type: 'request', actor: PLAYER, source: 'QUEST', point: to })
  const untilMs = crowd.nowMs + SPARE_MS + (1000 * lengthYards) / player.speedYardsPerSecond
  const isAt = (feet: Vec3, point: Vec3): boolean =>
    groundDistance(feet, point) <= ARRIVED_YARDS && Math.abs(feet[1] - point[1]) <= 2 * stepYards
  let [feet, onPath, stillTicks] = [player.position, player.position, 0]
  while (!isAt(feet, points.at(-1)!) && crowd.nowMs < untilMs && stillTicks < STILL_TICKS) {
    crowd.step(TICK_MS)
    stillTicks = distance(player.position, feet) === 0 ? stillTicks + 1 : 0
    feet = player.position
    if (points.some((point) => isAt(feet, point) && feet[1] > point[1] - stepYards)) onPath = feet
  }
  crowd.remove(PLAYER)
  if (isAt(feet, points.at(-1)!)) return undefined

  const nearest = points.reduce((near, point) =>
    distance(point, onPath) < distance(near, onPath) ? point : near,
  )
  const ahead =
    points.slice(points.indexOf(nearest) + 1).find((point) => groundDistance(point, onPath) > 0.3) ?? to
  const fallYards = onPath[1] - feet[1]
  const last = points.findLast((point) => groundDistance(point, feet) <= ARRIVED_YARDS)
  if (last && last[1] - feet[1] > stepYards && Number.isNaN(site.floorNear(...last)))
    return { from, to, at: feet, obstacle: { kind: 'floating', size: last[1] - feet[1] } }
  if (fallYards > body.heightYards + stepYards) return { from, to, at: onPath, obstacle: { kind: 'drop' } }
  return { from, to, at: onPath, obstacle: obstacleAt(site, onPath, ahead) }
}
