import {
  centreOf,
  handlesOf,
  moveHandle,
  moveItems,
  turnItems,
  type Item,
} from '@drover/core/internal/editing'
import { coordinates, figure } from '@drover/core/internal/problems'
import {
  add,
  alongHeading,
  boundsOf,
  degrees,
  headingBetween,
  length,
  lerp,
  scale,
  subtract,
  toDetour,
  toLocal,
  toWorld,
  type Vec3,
} from '@drover/core/internal/space'
import { editableProject } from '../../../actions/level-edits.ts'
import { editor } from '../../../state/level/editor.ts'
import type { Level } from '../../../state/level/level.ts'
import { selectedItems, targetOf } from '../../../state/level/targets.ts'
import { view } from '../../../state/view.ts'
import { figuresFor, pointsOf } from '../../../viewport/figures.ts'
import type { Orbit } from '../../../viewport/orbit.ts'
import { groundUnder, stepped, type Pointer } from '../../../viewport/pointer.ts'
import { pointAtHeight, yardsAlongAxis } from '../../../viewport/ray.ts'
import { AXIS_COLOURS, GRIP_COLOUR, type Grip, type Pull } from './grip.ts'
import { resizeGrips } from './resize-grips.ts'

interface Gizmo {
  readonly level: Level
  readonly items: readonly Item[]
  readonly centre: Vec3
  readonly armYards: number
}

const ARM_PIXELS = 64
/** An arm shorter than this on the screen points at the eye, and cannot be dragged along. */
const LEAST_ARM_PIXELS = 14
const TURN_STEP_DEGREES = 15
const RING_SIDES = 48
const WORLD_AXES: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
]

/** The gizmo of the selection. */
export function gripsOf(level: Level, orbit: Orbit): Grip[] {
  const items = selectedItems(level)
  if (view.tool !== 'select' || items.length === 0 || !editableProject()) return []
  const centre = pivotOf(level, items)
  if (!centre) return []
  const gizmo = { level, items, centre, armYards: ARM_PIXELS * orbit.yardsPerPixel(centre) }
  const mode = editor.gizmo
  if (mode === 'resize') return resizeGrips(level, items, orbit)
  if (mode === 'turn') return items.some(({ list }) => list !== 'bounds') ? [turnGrip(gizmo)] : []
  const arms = WORLD_AXES.map((_, axis) => axisGrip(gizmo, axis)).filter(({ path }) => {
    const [from, to] = path.map((point) => orbit.project(point))
    return from && to && Math.hypot(to[0] - from[0], to[1] - from[1]) > LEAST_ARM_PIXELS
  })
  return [...handleGrips(gizmo), ...arms]
}

/** A map's origin may lie far from all that is in it, so its box counts instead. */
function pivotOf(level: Level, items: readonly Item[]): Vec3 | undefined {
  const maps = items.filter(({ list }) => list === 'maps').map((item) => targetOf(level.project, item))
  const points = figuresFor(level, maps).flatMap(pointsOf)
  const { min, max } = boundsOf(points.flat())
  if (points.length > 0) return lerp(min, max, 0.5)
  const centre = centreOf(level.project, items)
  return centre && toLocal(level.frame, centre)
}

function moved({ level: { project, frame }, items }: Gizmo, way: Vec3): Pull {
  const offset = toWorld({ ...frame, origin: [0, 0, 0] }, way)
  return { edits: moveItems(project, items, offset), readout: `${figure(length(way))} yd` }
}

function axisGrip(gizmo: Gizmo, axis: number): Grip {
  const { level, centre, armYards } = gizmo
  const way = toDetour(level.frame.axes, WORLD_AXES[axis]!)
  const yardsAt = ({ ray }: Pointer): number => yardsAlongAxis(ray, centre, way)
  return {
    id: `axis-${axis}`,
    colour: AXIS_COLOURS[axis]!,
    shape: 'arrow',
    letter: 'XYZ'[axis],
    path: [add(centre, scale(way, armYards * 0.2)), add(centre, scale(way, armYards))],
    pull: (start, now) => moved(gizmo, scale(way, stepped(yardsAt(now) - yardsAt(start), now.stepYards))),
  }
}

/** A spot, a corner or a link's end follows the ground. All else slides at its own height. */
function handleGrips(gizmo: Gizmo): Grip[] {
  const {
    level: { project, frame },
    items,
    centre,
  } = gizmo
  const [item] = items
  const isSolid = ['maps', 'pieces', 'doors'].includes(item!.list)
  const handles = items.length > 1 || isSolid ? [] : handlesOf(project, item!)
  const grips = handles.map((handle): Grip => {
    const at = toLocal(frame, handle.position)
    return {
      id: handle.path.join(),
      colour: GRIP_COLOUR,
      shape: 'round',
      path: [at],
      pull(_, now) {
        const point = groundUnder(now, { heightYards: at[1], staysLevel: item!.list === 'bounds' })
        const to = point && toWorld(frame, point)
        return to && { edits: moveHandle(project, handle, to), readout: coordinates(to) }
      },
    }
  })
  const slide: Grip['pull'] = (start, now) => {
    const [from, to] = [pointAtHeight(start.ray, centre[1]), pointAtHeight(now.ray, centre[1])]
    if (!from || !to) return undefined
    const [x, , z] = subtract(to, from)
    return moved(gizmo, [stepped(x, now.stepYards), 0, stepped(z, now.stepYards)])
  }
  if (grips.length === 1) return grips
  return [...grips, { id: 'slide', colour: GRIP_COLOUR, shape: 'square', path: [centre], pull: slide }]
}

function turnGrip({ level: { project, frame }, items, centre, armYards }: Gizmo): Grip {
  return {
    id: 'turn',
    colour: GRIP_COLOUR,
    path: Array.from({ length: RING_SIDES + 1 }, (_, side) =>
      alongHeading(centre, (side / RING_SIDES) * 2 * Math.PI, armYards),
    ),
    pull(start, now) {
      const [from, to] = [pointAtHeight(start.ray, centre[1]), pointAtHeight(now.ray, centre[1])]
      if (!from || !to) return undefined
      const swept = degrees(headingBetween(centre, from) - headingBetween(centre, to))
      const turn = stepped(((swept + 540) % 360) - 180, now.stepYards ? TURN_STEP_DEGREES : 0.1)
      return {
        edits: turnItems(project, items, turn, toWorld(frame, centre)),
        readout: `${figure(turn, 1)}°`,
      }
    },
  }
}
