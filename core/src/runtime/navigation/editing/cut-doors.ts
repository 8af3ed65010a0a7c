import { add, boundsOf, distance, raised, turnedAboutUp, type Vec3 } from '../../../space/index.ts'
import { doorCorners, doorHit, KNEE_YARDS, type LocalDoor } from '../doors.ts'
import { kindOf, linksIn, type OffMeshLink } from '../links.ts'
import type { NavMeshData, PolygonPlace } from '../navmesh-data.ts'
import { Tile } from '../tile.ts'
import { overlap, type Prism } from '../volumes.ts'
import { cutTile } from './cut-tile.ts'
import { LatestEdit } from './latest-edit.ts'

/** Even a slim agent's paths keep farther from a closed door than its feet must. */
const LEAST_MARGIN_YARDS = 0.45
/** A navmesh may lie this far over its floor. */
const FLOAT_YARDS = 0.4
/** A longer link by hand is a teleporter or a zip line, whose straight line means nothing. */
const LONGEST_JUMP_YARDS = 15

const edits = new LatestEdit<ReturnType<typeof cutTile>>()

/**
 * Gives each door the polygons that a body cannot be on while it is closed, and the links that pass through it.
 * A server knows no doors and counts polygons, so its tiles are left alone.
 */
export function cutDoors(data: NavMeshData, doors: readonly LocalDoor[]): NavMeshData {
  if (doors.length === 0 || data.doors || data.server) return data
  const [heightYards = 0, radiusYards = 0] = new Tile(data.tiles[0]!).agentSizes
  const cuts = doors.map((door) => ({
    door,
    prism: doorPrism(door, heightYards, radiusYards),
    polygons: [] as PolygonPlace[],
  }))

  const tiles = data.tiles.map((bytes, tileIndex) => {
    const whole = new Tile(bytes)
    const box = boundsOf(whole.bounds)
    const near = cuts.filter(({ prism }) => overlap(prism.bounds, box))
    const prisms = near.map(({ prism }) => prism)
    const { tile, inside } =
      near.length > 0 ? edits.of(bytes, prisms, () => cutTile(whole, prisms)) : { tile: whole, inside: [] }
    near.forEach(({ polygons }, index) =>
      polygons.push(...inside[index]!.map((at) => [tileIndex, at] as const)),
    )
    linksIn(tile).forEach((link, index) => {
      for (const { door, polygons } of cuts)
        if (passesThrough(link, door)) polygons.push([tileIndex, tile.groundPolygonCount + index])
    })
    return tile.bytes
  })
  return { ...data, tiles, doors: cuts.map(({ door: { id }, polygons }) => ({ id, polygons })) }
}

/** Where feet would put some of the body into the door. */
function doorPrism(door: LocalDoor, heightYards: number, radiusYards: number): Prism {
  const [[left, , back], [right, top, front]] = doorCorners(door, Math.max(radiusYards, LEAST_MARGIN_YARDS))
  const corners: Vec3[] = [
    [left, 0, back],
    [left, 0, front],
    [right, 0, front],
    [right, 0, back],
  ]
  const outline = corners.map((corner) => add(door.base, turnedAboutUp(corner, door.turnRadians)))
  const { min, max } = boundsOf(outline.flat())
  const belowYards = Math.max(KNEE_YARDS, heightYards - FLOAT_YARDS)
  return { outline, bounds: { min: raised(min, -belowYards), max: raised(max, top - KNEE_YARDS) } }
}

/** A drop runs level before it falls, so the way from its start is tried both level and straight. */
function passesThrough(link: OffMeshLink, door: LocalDoor): boolean {
  const { from, to } = link
  const kind = kindOf(link)
  if (kind === 'hand' && distance(from, to) > LONGEST_JUMP_YARDS) return false
  const ends: Vec3[] = kind === 'drop' ? [to, [to[0], from[1], to[2]]] : [to]
  return ends.some((end) => doorHit(door, raised(from, KNEE_YARDS), raised(end, KNEE_YARDS)) !== undefined)
}
