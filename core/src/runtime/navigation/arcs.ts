// The way that feet go in a drop or a jump. The bake tests it for room, the crowd follows it, and the viewport draws it.
import { groundDistance, lerp, type Vec3 } from '../../space/index.ts'
import { kindOf, linksOf, type LinkKind } from './links.ts'
import type { NavMeshData } from './navmesh-data.ts'
import { Tile } from './tile.ts'

const ARC_STEPS = 16
/** A jump rises by this share of its length, up to a limit. */
const JUMP_RISE = { share: 1 / 6, mostYards: 1.2 }
/** A drop runs level until the body is past the edge: for two radii and a little, or this share of a short one. */
const RUN_OFF = { yards: 0.4, mostShare: 0.6 }

export interface Leap {
  readonly kind: Exclude<LinkKind, 'hand'>
  readonly from: Vec3
  readonly to: Vec3
}

/** The height of the feet at a share of the way over the ground. */
export function heightInLeap({ kind, from, to }: Leap, radiusYards: number, share: number): number {
  const yards = groundDistance(from, to)
  if (kind === 'jump') {
    const riseYards = Math.min(JUMP_RISE.share * yards, JUMP_RISE.mostYards)
    return from[1] + (to[1] - from[1]) * share + 4 * riseYards * share * (1 - share)
  }
  const level = Math.min(RUN_OFF.mostShare, (2 * radiusYards + RUN_OFF.yards) / yards)
  const falling = Math.max(0, (share - level) / (1 - level))
  return from[1] + (to[1] - from[1]) * falling * falling
}

/** Both ends included. Each point is nearer to the landing, over the ground, than the one before. */
export function arcOf(leap: Leap, radiusYards: number): Vec3[] {
  return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const [x, , z] = lerp(leap.from, leap.to, step / ARC_STEPS)
    return step === ARC_STEPS ? leap.to : [x, heightInLeap(leap, radiusYards, step / ARC_STEPS), z]
  })
}

export interface Arc extends Pick<Leap, 'kind'> {
  readonly points: readonly Vec3[]
}

/** Every drop and jump of a navmesh, to draw. */
export function arcsOf(data: NavMeshData): Arc[] {
  const [, radiusYards = 0] = new Tile(data.tiles[0]!).agentSizes
  return linksOf(data).flatMap((link) => {
    const kind = kindOf(link)
    return kind === 'hand' ? [] : { kind, points: arcOf({ ...link, kind }, radiusYards) }
  })
}
