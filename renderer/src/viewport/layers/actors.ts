import type { ActorKind } from '@drover/core/internal/runtime/commands'
import { alongHeading, lerp, raised } from '@drover/core/internal/space'
import { HAZARD_COLOUR } from '../../state/source-colours.ts'
import type { Shape } from '../drawing/painter.ts'
import { lathe } from '../drawing/shapes.ts'
import { instanceOf, SOLID } from '../drawing/solids.ts'
import type { Layer } from '../layer.ts'
import type { Orbit } from '../orbit.ts'
import type { ShownActor } from '../shown.ts'
import type { Stage } from '../stage.ts'

/** From afar an actor is drawn larger than life, so that it can still be seen. */
const LEAST_HEIGHT_PIXELS = 25
/** A crowd drawn so large would be one heap, so it shrinks toward this as it grows. */
const LEAST_IN_CROWD_PIXELS = 7
const MOST_AT_FULL_SIZE = 12
const HEIGHT_YARDS = 2
const WHITE = '#ffffff'
const CORPSE_COLOUR = '#6b7280'
const HEALTH_COLOUR = '#62cf8e'
const GHOST_ALPHA = 0.3

const turned = (sides: number, radii: number[], heights: number[]): Shape =>
  lathe(
    radii.map((radius, at) => [radius, heights[at]!]),
    sides,
  )

/** Each is one unit high. Kinds differ in outline, because colour is taken by the source. */
const FIGURES: Record<ActorKind, { shape: Shape; size: number }> = {
  player: {
    size: 1.25,
    shape: turned(
      12,
      [0, 0.26, 0.12, 0.22, 0.07, 0.14, 0.14, 0.27, 0.1, 0],
      [0, 0, 0.3, 0.56, 0.62, 0.68, 0.78, 0.8, 0.87, 1],
    ),
  },
  bot: {
    size: 1,
    shape: turned(
      12,
      [0, 0.25, 0.27, 0.2, 0.09, 0.17, 0.19, 0.13, 0],
      [0, 0, 0.08, 0.5, 0.64, 0.72, 0.83, 0.95, 1],
    ),
  },
  summon: { size: 0.55, shape: turned(8, [0, 0.35, 0.55, 0.5, 0.28, 0], [0, 0, 0.3, 0.65, 0.92, 1]) },
  totem: {
    size: 0.8,
    shape: turned(4, [0, 0.13, 0.13, 0.3, 0.13, 0.13, 0.36, 0], [0, 0, 0.35, 0.48, 0.6, 0.75, 1, 1]),
  },
  npc: { size: 1.3, shape: turned(4, [0, 0.12, 0.36, 0], [0, 0, 0.62, 1]) },
}

export function drawnHeightYards({ position, track, castSize }: ShownActor, orbit: Orbit): number {
  const crowded = LEAST_HEIGHT_PIXELS * Math.sqrt(Math.min(1, MOST_AT_FULL_SIZE / castSize))
  const leastYards = Math.max(LEAST_IN_CROWD_PIXELS, crowded) * orbit.yardsPerPixel(position)
  return Math.max(HEIGHT_YARDS, leastYards) * FIGURES[track.kind].size
}

export const actorLayer: Layer = {
  id: 'actors',
  create(stage) {
    const { painter, orbit } = stage
    const batches = Object.entries(FIGURES).flatMap(([kind, { shape }]) => [
      { kind, isGhost: false, body: painter.create(SOLID, shape) },
      { kind, isGhost: true, body: painter.create({ ...SOLID, blendOrder: 6 }, shape) },
    ])
    return ({ actors }) => {
      for (const { kind, isGhost, body } of batches) {
        const these = actors.filter(
          ({ track, condition }) => track.kind === kind && (condition === 'ghost') === isGhost,
        )
        body.drawEach(these.flatMap((actor) => bodyOf(actor, drawnHeightYards(actor, orbit))))
      }
      for (const actor of actors) drawMarks(stage, actor)
    }
  },
}

function bodyOf({ position, facing, driver, condition }: ShownActor, yards: number): number[] {
  const lies = condition === 'dead'
  const alpha = condition === 'ghost' ? GHOST_ALPHA : 1
  return instanceOf(position, [yards, yards, yards], facing, lies ? CORPSE_COLOUR : driver.colour, {
    lies,
    alpha,
  })
}

/** Its facing, its cast, its health once it is hurt, and whether it is selected. */
function drawMarks({ marks, orbit }: Stage, actor: ShownActor): void {
  const { position, facing, isSelected, condition, healthPercent, track } = actor
  const heightYards = drawnHeightYards(actor, orbit)
  const radiusYards = heightYards * 0.42
  const pen = { colour: WHITE, widthPixels: 2 }
  if (isSelected) marks.ring(position, radiusYards * 1.3, { ...pen, throughWalls: true })
  if (condition === 'dead') return
  if (track.kind !== 'totem')
    marks.line(
      alongHeading(position, facing, radiusYards * 0.8),
      alongHeading(position, facing, radiusYards * 1.3),
      pen,
    )
  if (condition === 'casting')
    for (const share of [0.35, 0.65])
      marks.ring(raised(position, heightYards * share), radiusYards * 1.2, pen)
  if (healthPercent === 0 || healthPercent === 100) return

  const [left, right] = [-1, 1].map((side) =>
    alongHeading(raised(position, heightYards * 1.04), -orbit.yaw, side * radiusYards),
  )
  const split = lerp(left!, right!, healthPercent / 100)
  marks.line(left!, split, { colour: HEALTH_COLOUR, widthPixels: 4 })
  marks.line(split, right!, { colour: HAZARD_COLOUR, widthPixels: 4 })
}
