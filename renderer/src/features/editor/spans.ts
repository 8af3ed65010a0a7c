// What a drag from one point to another means. Points are in world coordinates.
import { figure } from '@drover/core/internal/problems'
import { SIDE_YARDS, type Project } from '@drover/core/internal/project'
import {
  degrees,
  distance,
  groundDistance,
  lerp,
  raised,
  toLocal,
  toWorld,
  type Vec3,
} from '@drover/core/internal/space'

interface Span {
  /** The middle of its base. */
  readonly at: Vec3
  readonly sides: {
    readonly widthYards: number
    readonly heightYards?: number
    readonly depthYards?: number
    readonly turnDegrees?: number
  }
}

type Spanner = (project: Pick<Project, 'world'>, from: Vec3, to: Vec3) => Span

const frameAt = ({ world }: Pick<Project, 'world'>, origin: Vec3) => ({ ...world, origin })
const tidy = (value: number): number => Number(value.toFixed(3))
/** A drag along one line of the grid would otherwise make something too thin to see. */
const side = (yards: number): number => Math.min(SIDE_YARDS.max, tidy(Math.abs(yards)) || 1)

function spanner(sidesOf: (across: number, along: number) => Span['sides']): Spanner {
  return (project, from, to) => {
    const frame = frameAt(project, from)
    const [x, , z] = toLocal(frame, to)
    return { at: toWorld(frame, lerp([0, 0, 0], [x, 0, z], 0.5)), sides: sidesOf(x, z) }
  }
}

const turned = (turnDegrees: number) => (tidy(turnDegrees) ? { turnDegrees: tidy(turnDegrees) } : {})

/** The rectangle between two opposite corners. */
export const footprintSpan = spanner((x, z) => ({ widthYards: side(x), depthYards: side(z) }))

/** From end to end, at any angle. */
export const wallSpan = spanner((x, z) => ({
  widthYards: side(Math.hypot(x, z)),
  ...turned((degrees(Math.atan2(-z, x)) + 360) % 180),
}))

/** The rectangle, rising toward the second corner along its longer side. */
const risingSpan = spanner((x, z) =>
  Math.abs(z) >= Math.abs(x)
    ? { widthYards: side(x), depthYards: side(z), ...turned(z < 0 ? 0 : 180) }
    : { widthYards: side(z), depthYards: side(x), ...turned(x < 0 ? 90 : 270) },
)

/** Two corners that differ by less in height are on level ground. */
const LEAST_RISE_YARDS = 0.1

/** From the lower corner up to the higher. On level ground it rises toward the second, to its standard height. */
export const slopeSpan: Spanner = (project, from, to) => {
  const riseYards = toLocal(frameAt(project, from), to)[1]
  if (Math.abs(riseYards) < LEAST_RISE_YARDS) return risingSpan(project, from, to)
  const { at, sides } = riseYards > 0 ? risingSpan(project, from, to) : risingSpan(project, to, from)
  return { at, sides: { ...sides, heightYards: side(riseYards) } }
}

export const lifted = (project: Project, point: Vec3, yards: number): Vec3 =>
  toWorld(frameAt(project, point), raised([0, 0, 0], yards))

export function measureOf(project: Pick<Project, 'world'>, from: Vec3, to: Vec3): string {
  const way = toLocal(frameAt(project, from), to)
  const whole = `${figure(distance([0, 0, 0], way))} yd`
  if (figure(way[1]) === '0') return whole
  const rise = `${figure(Math.abs(way[1]))} ${way[1] > 0 ? 'up' : 'down'}`
  return `${whole}: ${figure(groundDistance([0, 0, 0], way))} across, ${rise}`
}
