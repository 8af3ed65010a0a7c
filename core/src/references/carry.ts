// Keeps what stands on a map on the same spot of it, when the map's scale or axes, or the world's, are changed.
import type { Geometry } from '../bake/geometry/index.ts'
import { DroverError } from '../problems/index.ts'
import {
  PROJECT_FILE,
  SIDE_YARDS,
  VOLUME_HEIGHT_YARDS,
  type MapEntry,
  type Project,
} from '../project/index.ts'
import type { Edit, JsonPath } from '../settings/index.ts'
import { alongHeading, atan2, length, radians, turnedAboutUp, type Vec3, type World } from '../space/index.ts'
import {
  filesOfKinds,
  readDocuments,
  soundRewrites,
  valueAt,
  type Document,
  type Texts,
} from './documents.ts'
import { levelMove, movedArm, placementMove, type Move } from './ground-moves.ts'
import { withNumbers } from './splice.ts'
import { standingIn, type Standing } from './standing.ts'

/** Given `drover.json` after the change, it gives every file's text with the positions carried along. */
export type Carrier = (projectText: string, rescaled?: RescaledFile) => Texts

/** A map whose file has been exported again, with numbers `factor` times as large. */
interface RescaledFile {
  readonly index: number
  readonly factor: number
}

interface Spot {
  readonly path: JsonPath
  readonly position: Vec3
}

/** How one piece of ground changes. */
interface Shift {
  readonly move: Move
  readonly arm: (arm: Vec3) => Vec3
  readonly world: World
}

const SIDES = { widthYards: [1, 0, 0], heightYards: [0, 1, 0], depthYards: [0, 0, 1] } as const
const UP = SIDES.heightYards

/** Moving or turning a map is left out: that is how a map is put in its place among what is there. */
export function movesTheGround(before: Project, after: Project): boolean {
  const shapeOf = ({ world, maps }: Project): string =>
    JSON.stringify([
      world,
      maps.map(({ up, mirror, unitsPerYard, heightmap }) => [up, mirror, unitsPerYard, heightmap]),
    ])
  return before.maps.length === after.maps.length && shapeOf(before) !== shapeOf(after)
}

/**
 * `texts` and `geometry` are from before the change. The geometry tells what stands on which map, so a level of one
 * map alone needs none. A drag keeps one carrier, so that rounding does not add up. It throws if a file has an error.
 */
export function carrierOf(texts: Texts, geometry: Geometry | undefined): Carrier {
  const documents = readDocuments(texts, filesOfKinds(texts, ['project', 'tuning', 'scenario']))
  const before = documents[0]!.value as Project
  const standing = standingOf(before, geometry)

  return (projectText, rescaled) => {
    const after = readDocuments({ [PROJECT_FILE]: projectText }, [PROJECT_FILE])[0]!.value as Project
    const shiftOf = (move: Move): Shift => ({
      move,
      arm: (arm) => movedArm(move, before.world, after.world, arm),
      world: after.world,
    })
    const level = shiftOf(levelMove(before, after))
    const placed = after.maps.map((map, index): MapEntry => {
      const isMoved = map.position.join() !== before.maps[index]!.position.join()
      return isMoved ? map : { ...map, position: level.move(map.position) }
    })
    const maps = placed.map((map, index) =>
      shiftOf(
        placementMove(
          [before.maps[index]!, before.world],
          [map, after.world],
          rescaled?.index === index ? rescaled.factor : 1,
        ),
      ),
    )

    function shiftAt({ path: [list], position }: Spot): Shift {
      if (list === 'maps') return level
      // The grid and the bounds lie in the air, so they go with what the level is built on.
      return (
        maps[(list === 'bake' ? standing.base : standing.under(position, list === 'pieces')) ?? -1] ?? level
      )
    }
    const rewritten = documents.map((document) => {
      // A position that the change itself sets is where it is meant to be.
      const spots = spotsIn(document.written).filter(
        ({ path, position }) =>
          document.kind !== 'project' || String(valueAt(after, path)) === String(position),
      )
      const edits = [
        ...spots.flatMap((spot) => spotEdits(document, spot, shiftAt(spot))),
        ...headingEdits(document, maps[standing.base ?? -1] ?? level),
      ].filter(({ path, value }) => value !== valueAt(document.value, path))
      return [
        document.file,
        withNumbers(document.kind === 'project' ? projectText : document.text, edits),
      ] as const
    })
    return { ...texts, ...soundRewrites(texts, Object.fromEntries(rewritten)) }
  }
}

function standingOf({ maps, pieces, navmesh }: Project, geometry: Geometry | undefined): Standing {
  // With an opened navmesh, that is the ground, and a map is only fitted to it.
  const only = navmesh || maps.length === 0 ? undefined : 0
  if (only === undefined || maps.length + pieces.length === 1) return { base: only, under: () => only }
  if (geometry) return standingIn(geometry)
  throw new DroverError({
    code: 'level-not-built',
    message: 'The level is not built yet, so Drover cannot tell what stands on which map.',
    remedy: 'Try again once the maps are shown, or turn off Carry along.',
  })
}

/** In every file of a project, three numbers in a list are a position in world coordinates. */
function spotsIn(node: unknown, path: JsonPath = []): Spot[] {
  if (typeof node !== 'object' || node === null) return []
  const isList = Array.isArray(node)
  if (isList && node.length === 3 && typeof node[0] === 'number')
    return [{ path, position: node as unknown as Vec3 }]
  return Object.entries(node).flatMap(([key, inner]) => spotsIn(inner, [...path, isList ? Number(key) : key]))
}

/** A door must still fill its doorway, and a volume reach the same floors, so their sizes go with the ground. */
function spotEdits({ value }: Document, { path, position }: Spot, shift: Shift): Edit[] {
  const [list, , key, corner] = path
  const entryPath = path.slice(0, 2)
  const numberAt = (name: string): number => valueAt(value, [...entryPath, name]) as number
  function stretched(name: string, arm: Vec3, { min, max } = SIDE_YARDS): Edit[] {
    const factor = Number(length(shift.arm(arm)).toPrecision(9))
    const yards = Math.min(max, Math.max(min, Number((numberAt(name) * factor).toPrecision(6))))
    return factor === 1 ? [] : [{ path: [...entryPath, name], value: yards }]
  }

  const edits: Edit[] = movedPosition(position, shift).map((part, axis) => ({
    path: [...path, axis],
    value: part,
  }))
  if (key === 'outline' && corner === 0)
    return [...edits, ...stretched('heightYards', UP, VOLUME_HEIGHT_YARDS)]
  if (list !== 'pieces' && list !== 'doors') return edits
  const turned = (arm: Vec3): Vec3 => turnedAboutUp(arm, radians(numberAt('turnDegrees')))
  const [x, , z] = shift.arm(turned(SIDES.depthYards))
  return [
    ...edits,
    ...Object.entries(SIDES).flatMap(([name, arm]) => stretched(name, turned(arm))),
    ...angleEdits([...entryPath, 'turnDegrees'], numberAt('turnDegrees'), atan2(x, z), shift),
  ]
}

/** Rounded as people would write it, though no coarser on the map than it was. A part that stays keeps its digits. */
function movedPosition(position: Vec3, { move, arm, world }: Shift): number[] {
  const unitsPerOldYard = world.worldUnitsPerYard * Math.min(1, length(arm(UP)))
  let steps = 1
  while (steps * unitsPerOldYard < 5000) steps *= 10
  return move(position).map((part, axis) =>
    Math.abs(part - position[axis]!) * steps < 0.5 ? position[axis]! : Math.round(part * steps) / steps + 0,
  )
}

/** Where a recorded player looks. */
function headingEdits({ kind, value }: Document, shift: Shift): Edit[] {
  const events = kind === 'scenario' ? (valueAt(value, ['events']) as { headingDegrees?: number }[]) : []
  return events.flatMap(({ headingDegrees }, index) => {
    if (headingDegrees === undefined) return []
    const [x, , z] = shift.arm(alongHeading([0, 0, 0], radians(headingDegrees), 1))
    return angleEdits(['events', index, 'headingDegrees'], headingDegrees, atan2(z, x), shift)
  })
}

/** An angle about the up axis has no counterpart on ground that was stood on end, and stays. */
function angleEdits(path: JsonPath, oldDegrees: number, newRadians: number, { arm }: Shift): Edit[] {
  const up = arm(UP)
  const degrees = Number((newRadians / radians(1)).toFixed(3)) + 0
  const turns = (degrees - oldDegrees) / 360
  return up[1] > length(up) / 2 && Math.abs(turns - Math.round(turns)) > 1e-5
    ? [{ path, value: degrees }]
    : []
}
