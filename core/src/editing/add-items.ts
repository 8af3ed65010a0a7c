// Each of these takes positions in world coordinates.
import { DroverError } from '../problems/index.ts'
import type { Door, Piece, PieceShape, Project, Route, Zone } from '../project/index.ts'
import { boundsOf, type Vec3 } from '../space/index.ts'
import { freeId } from './free-id.ts'
import { takenIds, tidyPosition, type Change, type ItemList } from './items.ts'

type Settings<Entry> = Partial<Omit<Entry, 'position' | 'shape'>>

const size = (widthYards: number, heightYards: number, depthYards: number) => ({
  widthYards,
  heightYards,
  depthYards,
})

/** What a click places. The default agent can climb the ramp and the stairs, and pass the door. */
const STARTING_SIZES = {
  floor: size(20, 0.5, 20),
  wall: size(10, 4, 0.5),
  box: size(2, 2, 2),
  ramp: size(4, 2, 8),
  stairs: size(4, 2, 6),
  pillar: size(1.5, 4, 1.5),
  door: size(3, 3, 0.25),
}

export function addPiece(
  project: Project,
  shape: PieceShape,
  at: Vec3,
  settings: Settings<Piece> = {},
): Change {
  const position = tidyPosition(project, at)
  const change = append(project, 'pieces', [
    { id: shape, shape, position, ...STARTING_SIZES[shape], ...settings },
  ])
  const isFirst = project.maps.length + project.pieces.length === 0 && !project.bake.gridOrigin
  // The tile grid has to start near the level, wherever in the world that is begun.
  if (isFirst) change.edits.push({ path: ['bake', 'gridOrigin'], value: position })
  return change
}

export function addDoor(project: Project, at: Vec3, settings: Settings<Door> = {}): Change {
  return append(project, 'doors', [
    { id: 'door', position: tidyPosition(project, at), ...STARTING_SIZES.door, ...settings },
  ])
}

/** It declares the area too, if the project has none of that name. */
export function addAreaVolume(
  project: Project,
  corners: readonly Vec3[],
  area = project.areas[0]?.id ?? 'area',
): Change {
  const change = append(project, 'areaVolumes', [{ id: area, area, outline: outlineOf(project, corners) }])
  if (!project.areas.some(({ id }) => id === area))
    change.edits.unshift({ path: ['areas', project.areas.length], value: { id: area } })
  return change
}

/** A volume of the project's first area that is not walkable. */
export function addBlock(project: Project, corners: readonly Vec3[], heightYards: number): Change {
  const { areas } = project
  const known = areas.find(({ walkable }) => !walkable)?.id
  const area = known ?? freeId('blocked', new Set(areas.map(({ id }) => id)))
  const change = append(project, 'areaVolumes', [
    { id: area, area, outline: outlineOf(project, corners), heightYards },
  ])
  if (known === undefined)
    change.edits.unshift({ path: ['areas', areas.length], value: { id: area, walkable: false } })
  return change
}

export function addOverride(project: Project, corners: readonly Vec3[]): Change {
  const { slopeDegrees } = project.agents[0]!
  return append(project, 'overrides', [
    { id: 'override', outline: outlineOf(project, corners), slopeDegrees },
  ])
}

export function addZone(project: Project, kind: Zone['kind'], corners: readonly Vec3[]): Change {
  return append(project, 'zones', [{ id: kind, kind, outline: outlineOf(project, corners) }])
}

export function addLink(project: Project, from: Vec3, to: Vec3): Change {
  return append(project, 'links', [
    { id: 'link', from: tidyPosition(project, from), to: tidyPosition(project, to) },
  ])
}

export function addSpots(
  project: Project,
  list: 'spawns' | 'markers',
  spots: readonly { readonly id?: string; readonly position: Vec3 }[],
): Change {
  const stem = list === 'spawns' ? 'spawn' : 'marker'
  return append(
    project,
    list,
    spots.map(({ id = stem, position }) => ({ id, position: tidyPosition(project, position) })),
  )
}

/** Each end is a position, or the name of a spawn or marker. */
export function addRoute(project: Project, from: Route['from'], to: Route['to']): Change {
  const end = (given: Route['from']) => (typeof given === 'string' ? given : tidyPosition(project, given))
  const id = typeof from === 'string' && typeof to === 'string' ? `${from}-to-${to}` : 'route'
  return append(project, 'routes', [{ id, from: end(from), to: end(to) }])
}

export function setBakeBounds(project: Project, corner: Vec3, opposite: Vec3): Change {
  const value = boundsOf([...tidyPosition(project, corner), ...tidyPosition(project, opposite)])
  return { edits: [{ path: ['bake', 'bounds'], value }], added: [{ list: 'bounds', index: 0 }] }
}

function outlineOf(project: Project, corners: readonly Vec3[]): Vec3[] {
  if (corners.length >= 3) return corners.map((corner) => tidyPosition(project, corner))
  throw new DroverError({
    code: 'bad-value',
    message: 'A volume needs three corners.',
    remedy: 'Add another.',
  })
}

function append(
  project: Project,
  list: ItemList,
  entries: readonly ({ id: string } & Record<string, unknown>)[],
): Change {
  const taken = takenIds(project, list)
  const added = entries.map((_, at) => ({ list, index: project[list].length + at }))
  const edits = entries.map((entry, at) => {
    const id = freeId(entry.id, taken)
    taken.add(id)
    return { path: [list, added[at]!.index], value: { ...entry, id } }
  })
  return { edits, added }
}
