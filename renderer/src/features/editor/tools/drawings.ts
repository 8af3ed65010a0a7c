// Everything that can be drawn with the pointer.
import { heightsWithin } from '@drover/core/internal/bake/opened'
import {
  addAreaVolume,
  addBlock,
  addDoor,
  addLink,
  addOverride,
  addPiece,
  addRoute,
  addSpots,
  addZone,
  rectangleBetween,
  setBakeBounds,
  type Change,
} from '@drover/core/internal/editing'
import { figure } from '@drover/core/internal/problems'
import type { PieceShape, Project } from '@drover/core/internal/project'
import { toLocal, type Vec3 } from '@drover/core/internal/space'
import {
  BrickWall,
  ChartNoAxesColumnIncreasing,
  Cuboid,
  Cylinder,
  Link2Off,
  Ruler,
  ShieldCheck,
  Square,
  TriangleRight,
  type LucideIcon,
} from 'lucide-react'
import type { Corner } from '../../../state/level/editor.ts'
import { KINDS } from '../../../state/level/kinds.ts'
import { blocksOf, type Level } from '../../../state/level/level.ts'
import { footprintSpan, lifted, measureOf, slopeSpan, wallSpan } from '../spans.ts'

export interface Drawing {
  /** The id of its tool. */
  readonly id: string
  readonly label: string
  readonly icon: LucideIcon
  readonly shortcut?: string
  readonly hint: string
  /** How many clicks make one. With more than two, the user says when it is finished. */
  readonly clicks: number
  /** What a drag gives: a level span, one that may rise, two points on the ground, or nothing, so that it moves the camera. */
  readonly drag: 'level' | 'rising' | 'ground' | 'none'
  readonly make?: (level: Level, corners: readonly Corner[]) => Change
  /** Without it, the length between the last two points. */
  readonly readout?: (project: Project, from: Vec3, to: Vec3) => string
}

/** Room above and below the level, so that new bake bounds cut only its sides. */
const BOUNDS_MARGIN_YARDS = 4

const BLOCK_MARGIN_YARDS = 1

const positionsOf = (corners: readonly Corner[]): Vec3[] => corners.map(({ position }) => position)

function footprintReadout(project: Project, from: Vec3, to: Vec3): string {
  const { widthYards, depthYards } = footprintSpan(project, from, to).sides
  const { heightYards } = slopeSpan(project, from, to).sides
  return `${figure(widthYards)} × ${figure(depthYards!)} yd${heightYards ? `, ${figure(heightYards)} high` : ''}`
}

function solid(
  id: PieceShape | 'door',
  label: string,
  icon: LucideIcon,
  span: typeof wallSpan,
  how: string,
): Drawing {
  return {
    id,
    label,
    icon,
    hint: `Drag ${how}, or click.`,
    clicks: 1,
    drag: span === slopeSpan ? 'rising' : 'level',
    readout: span === wallSpan ? measureOf : footprintReadout,
    make({ project }, corners) {
      const [from, to] = positionsOf(corners)
      const { at, sides } = to ? span(project, from!, to) : { at: from!, sides: {} }
      return id === 'door' ? addDoor(project, at, sides) : addPiece(project, id, at, sides)
    },
  }
}

function volume(
  id: string,
  label: string,
  icon: LucideIcon,
  add: (project: Project, outline: Vec3[], level: Level) => Change,
): Drawing {
  return {
    id,
    label,
    icon,
    hint: 'Drag a rectangle, or click its corners and press Enter.',
    clicks: Infinity,
    drag: 'ground',
    make(level, corners) {
      const [{ project }, points] = [level, positionsOf(corners)]
      return add(
        project,
        points.length === 2 ? rectangleBetween(project, points[0]!, points[1]!) : points,
        level,
      )
    },
  }
}

function spot(list: 'spawns' | 'markers'): Drawing {
  const { name, icon } = KINDS[list]
  const make: Drawing['make'] = ({ project }, [corner]) => addSpots(project, list, [corner!])
  return {
    id: name.toLowerCase(),
    label: name,
    icon,
    hint: 'Click the ground.',
    clicks: 1,
    drag: 'none',
    make,
  }
}

/** An opened navmesh holds no costs, so all that a volume can do there is to block its ground. */
function areaChange(project: Project, outline: Vec3[], { frame, geometry }: Level): Change {
  if (!project.navmesh || !geometry) return addAreaVolume(project, outline)
  const local = outline.map((corner) => toLocal(frame, corner))
  const [low, high] = heightsWithin(geometry, local)
  const base = outline.map((corner, index) => lifted(project, corner, low - local[index]![1]))
  return addBlock(project, base, Math.ceil(high - low) + BLOCK_MARGIN_YARDS)
}

function boundsChange(level: Level, corners: readonly Corner[]): Change {
  const { project, frame, geometry } = level
  const { min, max } = (geometry ?? blocksOf(level))?.bounds ?? { min: [0, 0, 0], max: [0, 0, 0] }
  const atHeight = ({ position }: Corner, yards: number): Vec3 =>
    lifted(project, position, yards - toLocal(frame, position)[1])
  return setBakeBounds(
    project,
    atHeight(corners[0]!, min[1] - BOUNDS_MARGIN_YARDS),
    atHeight(corners[1]!, max[1] + BOUNDS_MARGIN_YARDS),
  )
}

const BETWEEN_TWO = { clicks: 2, drag: 'ground' } as const

export const RULER: Drawing = {
  id: 'ruler',
  label: 'Ruler',
  icon: Ruler,
  shortcut: 'M',
  hint: 'Click two points.',
  ...BETWEEN_TWO,
}

/** In the groups of the tool strip and the Add menu. */
export const DRAWINGS: readonly (readonly Drawing[])[] = [
  [
    solid('floor', 'Floor', Square, footprintSpan, 'from corner to corner'),
    solid('wall', 'Wall', BrickWall, wallSpan, 'from end to end'),
    solid('box', 'Box', Cuboid, footprintSpan, 'from corner to corner'),
    solid('pillar', 'Pillar', Cylinder, footprintSpan, 'from corner to corner'),
    solid('ramp', 'Ramp', TriangleRight, slopeSpan, 'from a low corner to the far high one'),
    solid(
      'stairs',
      'Stairs',
      ChartNoAxesColumnIncreasing,
      slopeSpan,
      'from a low corner to the far high one',
    ),
    solid('door', 'Door', KINDS.doors.icon, wallSpan, 'across the doorway'),
  ],
  [
    spot('spawns'),
    spot('markers'),
    {
      id: 'link',
      label: 'Link',
      icon: KINDS.links.icon,
      hint: 'Click where it starts, then where it ends.',
      ...BETWEEN_TWO,
      make: ({ project }, [from, to]) => addLink(project, from!.position, to!.position),
    },
    {
      id: 'route',
      label: 'Route',
      icon: KINDS.routes.icon,
      hint: 'Click two spawns, markers or points.',
      ...BETWEEN_TWO,
      make: ({ project }, [from, to]) =>
        addRoute(project, from!.spot ?? from!.position, to!.spot ?? to!.position),
    },
  ],
  [
    volume('area', 'Area volume', KINDS.areaVolumes.icon, areaChange),
    volume('override', 'Override volume', KINDS.overrides.icon, addOverride),
    volume('keep-in', 'Keep-in zone', ShieldCheck, (project, outline) =>
      addZone(project, 'keep-in', outline),
    ),
    volume('keep-out', 'Keep-out zone', KINDS.zones.icon, (project, outline) =>
      addZone(project, 'keep-out', outline),
    ),
    volume('no-links', 'No-links zone', Link2Off, (project, outline) =>
      addZone(project, 'no-links', outline),
    ),
    {
      id: 'bounds',
      label: 'Bake bounds',
      icon: KINDS.bounds.icon,
      hint: 'Drag from corner to corner.',
      clicks: 2,
      drag: 'level',
      readout: footprintReadout,
      make: boundsChange,
    },
  ],
]

export const drawingNamed = (tool: string): Drawing | undefined =>
  [RULER, ...DRAWINGS.flat()].find(({ id }) => id === tool)
