import { moveItems, resizeItems, type Item } from '@drover/core/internal/editing'
import { figure } from '@drover/core/internal/problems'
import {
  add,
  boundsOf,
  cross,
  length,
  lerp,
  radians,
  scale,
  subtract,
  toWorld,
  turnedAboutUp,
  type Vec3,
} from '@drover/core/internal/space'
import type { Level } from '../../../state/level/level.ts'
import { patched } from '../../../state/level/patch.ts'
import { targetOf } from '../../../state/level/targets.ts'
import { figuresFor, pointsOf } from '../../../viewport/figures.ts'
import type { Orbit } from '../../../viewport/orbit.ts'
import { stepped, type Pointer } from '../../../viewport/pointer.ts'
import { yardsAlongAxis } from '../../../viewport/ray.ts'
import { GRIP_COLOUR, type Grip } from './grip.ts'

const SIZELESS: readonly Item['list'][] = ['spawns', 'markers', 'links', 'routes']
const SIDES = ['width', 'height', 'depth'] as const
const LEAST_YARDS = 0.1
/** A knob stands off its face, so that the two sides of a thin wall can be told apart. */
const STAND_OFF_PIXELS = 9
/** A face that is seen more squarely than this cannot be dragged toward the eye. */
const LEAST_SLANT = 0.2

/** A knob on each face of the box of the last item chosen. The opposite face stays, and the others stretch alike. */
export function resizeGrips(level: Level, chosen: readonly Item[], orbit: Orbit): Grip[] {
  const { project, frame } = level
  const items = chosen.filter(({ list }) => !SIZELESS.includes(list))
  const lead = items.at(-1)
  const points = lead ? figuresFor(level, [targetOf(project, lead)]).flatMap(pointsOf) : []
  if (!lead || points.length === 0) return []

  const solid = lead.list === 'pieces' || lead.list === 'doors' ? project[lead.list][lead.index] : undefined
  const turn = radians(solid?.turnDegrees ?? 0)
  const { min, max } = boundsOf(points.flatMap((point) => turnedAboutUp(point, -turn)))
  const [middle, size] = [turnedAboutUp(lerp(min, max, 0.5), turn), subtract(max, min)]
  // A floor hangs from its top, and all else stands on its base.
  const rises = solid && 'shape' in solid && solid.shape === 'floor' ? -1 : 1
  const faces: Vec3[] = [
    [1, 0, 0],
    [-1, 0, 0],
    [0, 0, 1],
    [0, 0, -1],
    [0, rises, 0],
  ]

  return faces.flatMap((face): Grip[] => {
    const axis = face.findIndex((part) => part !== 0)
    const [outward, sideYards] = [turnedAboutUp(face, turn), size[axis]!]
    const at = add(middle, scale(outward, sideYards / 2 + STAND_OFF_PIXELS * orbit.yardsPerPixel(middle)))
    const sight = subtract(at, orbit.eye)
    if (sideYards === 0 || length(cross(sight, outward)) < LEAST_SLANT * length(sight)) return []

    const pull: Grip['pull'] = (start, now) => {
      const yardsAt = ({ ray }: Pointer): number => yardsAlongAxis(ray, at, outward)
      const yards = Math.max(
        LEAST_YARDS,
        stepped(sideYards + yardsAt(now) - yardsAt(start), now.stepYards ?? 0.01),
      )
      const edits = resizeItems(project, items, {
        width: 1,
        height: 1,
        depth: 1,
        [SIDES[axis]!]: yards / sideYards,
      })
      const keepsOpposite =
        items.length === 1 && lead.list !== 'maps' && (axis !== 1 || lead.list === 'bounds')
      const resized = keepsOpposite && patched(project, edits)
      const shift = toWorld({ ...frame, origin: [0, 0, 0] }, scale(outward, (yards - sideYards) / 2))
      return {
        edits: [...edits, ...(resized ? moveItems(resized, items, shift) : [])],
        readout: `${SIDES[axis]!} ${figure(yards)} yd`,
      }
    }
    return [{ id: `face-${face.join()}`, colour: GRIP_COLOUR, shape: 'square', path: [at], pull }]
  })
}
