// The look of each thing in the level, in the local frame. Drawing, picking and framing all go by it.
import { box, doorSolid, meshOf, solidOf, type Solid } from '@drover/core/internal/bake/geometry'
import { itemsOf, type Item } from '@drover/core/internal/editing'
import type { MapEntry, Route, Volume } from '@drover/core/internal/project'
import { doorsOf, prismOf } from '@drover/core/internal/runtime/navigation'
import {
  add,
  boundsOf,
  distance,
  lerp,
  radians,
  raised,
  subtract,
  toLocal,
  turnedAboutUp,
  vertexAt,
  type Vec3,
} from '@drover/core/internal/space'
import { KINDS } from '../state/level/kinds.ts'
import { perLevel, type Level } from '../state/level/level.ts'
import { keyOf, targetOf } from '../state/level/targets.ts'
import { LEAP_COLOURS } from '../state/source-colours.ts'
import type { Target } from '../state/view.ts'
import type { Knob } from './drawing/overlay.ts'
import { boundsOfParts } from './pick-surface.ts'

type Path = readonly Vec3[]

export interface Figure {
  readonly target: Target
  readonly name: string
  readonly detail?: string | undefined
  readonly colour: string
  /** Where its name goes. */
  readonly anchor: Vec3
  readonly paths: readonly Path[]
  readonly faintPaths: readonly Path[]
  /** Three corners for each tinted triangle. */
  readonly fill: Path
  readonly knobs: readonly { readonly at: Vec3; readonly shape: Knob }[]
  readonly heads: readonly (readonly [from: Vec3, to: Vec3])[]
}

type Looks = Partial<Figure> & Pick<Figure, 'anchor'>

const PLAIN = { paths: [], faintPaths: [], fill: [], knobs: [], heads: [] }
const KEEP_IN_COLOUR = '#a6e26b'
const MOST_RISE_YARDS = 4
const [ARC_STEPS, DASH_STEPS] = [16, 41]

const LOOKS: Record<Item['list'], (level: Level, index: number) => Looks | undefined> = {
  maps: mapLooks,
  pieces: ({ project, frame }, index) => solidLooks(solidOf(project.pieces[index]!, frame)),
  doors({ project, frame }, index) {
    const [door] = doorsOf({ doors: [project.doors[index]!] }, frame)
    return { ...solidLooks(doorSolid(door!)), detail: door!.startsOpen ? 'starts open' : undefined }
  },
  spawns: ({ project, frame }, index) => spotLooks(toLocal(frame, project.spawns[index]!.position), 'round'),
  markers: ({ project, frame }, index) =>
    spotLooks(toLocal(frame, project.markers[index]!.position), 'diamond'),
  links: linkLooks,
  routes: routeLooks,
  areaVolumes(level, index) {
    const volume = level.project.areaVolumes[index]!
    return {
      ...volumeLooks(level, volume),
      detail: volume.id.startsWith(volume.area) ? undefined : volume.area,
    }
  },
  overrides: (level, index) => volumeLooks(level, level.project.overrides[index]!),
  zones(level, index) {
    const zone = level.project.zones[index]!
    return {
      ...volumeLooks(level, zone),
      ...(zone.kind === 'keep-in' && { colour: KEEP_IN_COLOUR }),
      ...(zone.kind === 'no-links' && { colour: LEAP_COLOURS.drop }),
      detail: zone.id.startsWith(zone.kind) ? undefined : zone.kind,
    }
  },
  bounds({ project: { bake }, frame }) {
    const { min, max } = boundsOf([...toLocal(frame, bake.bounds!.min), ...toLocal(frame, bake.bounds!.max)])
    return { faintPaths: solidLooks(box(min, max)).paths!, anchor: max }
  },
}

function figureOf(level: Level, item: Item & { name: string }): Figure[] {
  const looks = LOOKS[item.list](level, item.index)
  const named = { target: targetOf(level.project, item), name: item.name, colour: KINDS[item.list].colour }
  return looks ? [{ ...PLAIN, ...named, ...looks }] : []
}

const figuresByKey = perLevel((level) => {
  const figures = itemsOf(level.project).flatMap((item) => figureOf(level, item))
  return new Map(figures.map((figure) => [keyOf(figure.target), figure]))
})

export const figuresOf = (level: Level): Figure[] => [...figuresByKey(level).values()]

/** The objects that are chosen from one map share a box. */
export function figuresFor(level: Level, targets: readonly Target[]): Figure[] {
  const objects = Map.groupBy(
    targets.filter(({ object }) => object !== undefined),
    ({ id }) => id,
  )
  return [
    ...targets.flatMap((target) => figuresByKey(level).get(keyOf(target)) ?? []),
    ...[...objects.values()].flatMap((chosen) => objectsFigure(level, chosen)),
  ]
}

export const pointsOf = ({ paths, faintPaths, anchor }: Figure): Vec3[] => [
  anchor,
  ...paths.flat(),
  ...faintPaths.flat(),
]

function objectsFigure({ geometry }: Level, chosen: readonly Target[]): Figure[] {
  const [target, names] = [chosen[0]!, new Set(chosen.map(({ object }) => object))]
  const bounds =
    geometry &&
    boundsOfParts(
      geometry,
      ({ list, index, name }) => list === 'maps' && index === Number(target.id) && names.has(name),
    )
  const name = chosen.length > 1 ? `${chosen.length} objects` : target.object!
  return bounds
    ? [{ ...PLAIN, target, name, colour: KINDS.maps.colour, ...solidLooks(box(bounds.min, bounds.max)) }]
    : []
}

/** A map is placed by the worker, so in a drag only its box moves. */
function mapLooks({ project, frame, geometry, before }: Level, index: number): Looks | undefined {
  const bounds = geometry && boundsOfParts(geometry, (part) => part.list === 'maps' && part.index === index)
  if (!bounds) return undefined
  const now = project.maps[index]!
  const was = before?.project.maps[index] ?? now
  const sizeOf = (
    { heightmap, unitsPerYard = frame.worldUnitsPerYard }: MapEntry,
    side: 'width' | 'height' | 'depth',
  ) => heightmap?.[`${side}Yards`] ?? 1 / unitsPerYard
  const [wider, higher, deeper] = (['width', 'height', 'depth'] as const).map(
    (side) => sizeOf(now, side) / sizeOf(was, side),
  )
  const { corners, faces } = box(bounds.min, bounds.max)
  const moved = corners.map((corner) => {
    const [x, y, z] = turnedAboutUp(subtract(corner, toLocal(frame, was.position)), -radians(was.turnDegrees))
    return add(
      toLocal(frame, now.position),
      turnedAboutUp([x * wider!, y * higher!, z * deeper!], radians(now.turnDegrees)),
    )
  })
  return { ...solidLooks({ corners: moved, faces }), name: now.file.split('/').at(-1)! }
}

const closed = (corners: Path): Path => [...corners, corners[0]!]

function solidLooks({ corners, faces }: Solid): Looks {
  const { min, max } = boundsOf(corners.flat())
  const [x, , z] = lerp(min, max, 0.5)
  return {
    anchor: [x, max[1], z],
    paths: faces.map((face) => closed(face.map((corner) => corners[corner]!))),
  }
}

function fillOf(solid: Solid): Path {
  const { positions, indices } = meshOf([solid])
  return Array.from(indices, (vertex) => vertexAt(positions, vertex))
}

const spotLooks = (at: Vec3, shape: Knob): Looks => ({ anchor: at, knobs: [{ at, shape }] })

function volumeLooks({ frame }: Level, volume: Volume): Looks {
  const { outline, bounds } = prismOf(volume, frame)
  const top = outline.map(([x, , z]): Vec3 => [x, bounds.max[1], z])
  return {
    anchor: lerp(outline[0]!, outline[1]!, 0.5),
    paths: [closed(outline)],
    faintPaths: [closed(top), ...outline.map((corner, at) => [corner, top[at]!])],
    fill: fillOf({ corners: outline, faces: [outline.map((_, at) => at)] }),
  }
}

function linkLooks({ project, frame }: Level, index: number): Looks {
  const link = project.links[index]!
  const [from, to] = [toLocal(frame, link.from), toLocal(frame, link.to)]
  const riseYards = Math.min(distance(from, to) / 4, MOST_RISE_YARDS)
  const arc = Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const share = step / ARC_STEPS
    return raised(lerp(from, to, share), 4 * riseYards * share * (1 - share))
  })
  return {
    anchor: arc[ARC_STEPS / 2]!,
    paths: [arc],
    heads: [[arc.at(-2)!, to], ...(link.twoWay ? [[arc[1]!, from] as const] : [])],
    knobs: link.twoWay ? [] : [{ at: from, shape: 'square' }],
  }
}

function routeLooks({ project, frame }: Level, index: number): Looks {
  const route = project.routes[index]!
  const placeOf = (end: Route['from']): Vec3 =>
    toLocal(
      frame,
      typeof end === 'string'
        ? [...project.spawns, ...project.markers].find(({ id }) => id === end)!.position
        : end,
    )
  const [from, to] = [placeOf(route.from), placeOf(route.to)]
  const at = (step: number): Vec3 => lerp(from, to, step / DASH_STEPS)
  return {
    anchor: lerp(from, to, 0.5),
    faintPaths: Array.from({ length: (DASH_STEPS + 1) / 2 }, (_, dash) => [at(2 * dash), at(2 * dash + 1)]),
    heads: [[from, at(DASH_STEPS - 2)]],
    ...(route.must === 'not-exist' && { detail: 'must not exist', colour: KINDS.zones.colour }),
  }
}
