// RecastDemo's settings, links and volumes, as edits to drover.json.
import { placementOf, type Placement } from '../bake/geometry/index.ts'
import { freeId } from '../editing/index.ts'
import type { GsetContents } from '../map/index.ts'
import type { Project } from '../project/index.ts'
import type { Edit } from '../settings/index.ts'
import { fromDetour, transformPoint, type Bounds, type Vec3, type World } from '../space/index.ts'

/** By RecastDemo's area number, with the costs of its path tester. */
const AREAS = [
  { id: 'ground' },
  { id: 'water', cost: 10 },
  { id: 'road' },
  { id: 'door' },
  { id: 'grass', cost: 2 },
  { id: 'jump', cost: 1.5 },
]
const PARTITIONS = ['watershed', 'monotone', 'layers']
/** RecastDemo always saves bounds, to six decimals. They matter only where they cut the mesh. */
const BOUNDS_SLACK = 0.01

/** From a .gset's coordinates and lengths to the project's. */
export interface GsetScale {
  readonly point: (point: Vec3) => Vec3
  readonly yards: (length: number) => number
}

export function gsetScaleOf(placement: Placement, world: World): GsetScale {
  const matrix = placementOf(placement, world)
  const tidy = (value: number): number => Number(value.toPrecision(9))
  return {
    point(point) {
      const [x, y, z] = fromDetour(world.axes, transformPoint(matrix, point))
      return [tidy(x), tidy(y), tidy(z)]
    },
    yards: (length) => tidy(length / (placement.unitsPerYard ?? world.worldUnitsPerYard)),
  }
}

export function gsetSettingEdits(
  { settings }: GsetContents,
  mesh: Bounds,
  { point, yards }: GsetScale,
): Edit[] {
  if (!settings) return []
  const [min, max] = settings.bounds ?? [mesh.min, mesh.max]
  const cutsMesh = [0, 1, 2].some(
    (axis) => min[axis]! > mesh.min[axis]! + BOUNDS_SLACK || max[axis]! < mesh.max[axis]! - BOUNDS_SLACK,
  )
  const agent = {
    heightYards: yards(settings.agentHeight),
    radiusYards: yards(settings.agentRadius),
    climbYards: yards(settings.agentClimb),
    slopeDegrees: settings.agentSlope,
  }
  const bake = {
    bounds: cutsMesh ? { min: point(min), max: point(max) } : undefined,
    cellSizeYards: yards(settings.cellSize),
    cellHeightYards: yards(settings.cellHeight),
    // An untiled sample saves 0.
    tileCells: settings.tileCells === 0 ? undefined : settings.tileCells,
    partition: PARTITIONS[settings.partition] ?? settings.partition,
    minRegionCells: Math.round(settings.regionMin),
    mergeRegionCells: Math.round(settings.regionMerge),
    maxEdgeYards: yards(settings.edgeLength),
    maxEdgeErrorCells: settings.edgeError,
    // Detour holds no more, whatever RecastDemo's slider allows.
    verticesPerPolygon: Math.min(6, settings.verticesPerPolygon),
    detailSampleCells: Math.round(settings.detailDistance),
    detailErrorCells: settings.detailError,
  }
  return [
    ...Object.entries(agent).map(([key, value]) => ({ path: ['agents', 0, key], value })),
    ...Object.entries(bake).map(([key, value]) => ({ path: ['bake', key], value })),
  ]
}

/** A link or volume that the project has already, from an earlier import, is not added again. */
export function gsetMarkupEdits(gset: GsetContents, project: Project, { point, yards }: GsetScale): Edit[] {
  const areaOf = (number: number) => AREAS[number] ?? { id: `area-${number}` }
  const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)
  const links = gset.links
    .map(({ from, to, radius, twoWay, area }) => {
      return { from: point(from), to: point(to), radiusYards: yards(radius), twoWay, area: areaOf(area).id }
    })
    .filter(({ from, to }) => !project.links.some((link) => isSame([link.from, link.to], [from, to])))
  const volumes = gset.volumes
    .map(({ area, low, high, corners }) => {
      const outline = corners.map(([x, , z]) => point([x, low, z]))
      return { area: areaOf(area).id, outline, heightYards: yards(high - low) }
    })
    .filter(({ outline }) => !project.areaVolumes.some((volume) => isSame(volume.outline, outline)))
  const areas = [...new Set([...gset.links, ...gset.volumes].map(({ area }) => area))]
    .map(areaOf)
    .filter(({ id }) => !project.areas.some((area) => area.id === id))

  function appended(
    list: 'links' | 'areaVolumes' | 'areas',
    stem: string,
    entries: readonly object[],
  ): Edit[] {
    const taken = new Set(project[list].map(({ id }) => id))
    return entries.map((entry, index) => {
      const value = { id: freeId(stem, taken), ...entry }
      taken.add(value.id)
      return { path: [list, project[list].length + index], value }
    })
  }
  return [
    ...appended('areas', 'area', areas),
    ...appended('areaVolumes', 'volume', volumes),
    ...appended('links', 'link', links),
  ]
}
