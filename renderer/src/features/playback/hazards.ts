import { figure } from '@drover/core/internal/problems'
import { alongHeading, raised } from '@drover/core/internal/space'
import { FEAR_COLOUR, HAZARD_COLOUR } from '../../state/source-colours.ts'
import { lathe } from '../../viewport/drawing/shapes.ts'
import { instanceOf, SOLID } from '../../viewport/drawing/solids.ts'
import type { Layer } from '../../viewport/layer.ts'

/** A shout is over at once, so it lingers to be seen. */
const SHOUT_FADES_MS = 1200
const OBSTACLE_COLOUR = '#b08a62'
const OBSTACLE_YARDS = 1.5

const DRUM = lathe(
  [
    [1, 0],
    [1, 1],
    [0, 1],
  ],
  24,
)

export const hazardLayer: Layer = {
  id: 'hazards',
  create:
    ({ marks, labels, orbit }) =>
    ({ recording, timeMs }) => {
      const { hazards = [], shouts = [] } = recording ?? {}
      const areas = [
        ...hazards.map((area) => ({
          ...area,
          name: 'hazard',
          colour: HAZARD_COLOUR,
          strength: Number(timeMs < area.untilMs),
        })),
        ...shouts.map((area) => ({
          ...area,
          name: 'shout',
          colour: FEAR_COLOUR,
          strength: 1 - (timeMs - area.fromMs) / SHOUT_FADES_MS,
        })),
      ]
      for (const { centre, radiusYards, fromMs, name, colour, strength } of areas) {
        if (timeMs < fromMs || strength <= 0) continue
        marks.disc(centre, radiusYards, colour, 0.4 * strength)
        marks.ring(centre, radiusYards, { colour, alpha: strength, widthPixels: 2, throughWalls: true })
        const nearEdge = alongHeading(centre, Math.PI / 2 - orbit.yaw, radiusYards)
        labels.add({ at: nearEdge, text: `${name} ${figure(radiusYards)} yd`, colour, hangs: true })
      }
    },
}

export const obstacleLayer: Layer = {
  id: 'obstacles',
  create({ painter, labels }) {
    const drums = painter.create(SOLID, DRUM)
    return ({ recording, timeMs }) => {
      const all = recording?.obstacles ?? []
      const standing = all.filter(({ fromMs, untilMs }) => fromMs <= timeMs && timeMs < untilMs)
      drums.drawEach(
        standing.flatMap(({ centre, radiusYards }) =>
          instanceOf(centre, [radiusYards, OBSTACLE_YARDS, radiusYards], 0, OBSTACLE_COLOUR),
        ),
      )
      for (const { centre } of standing)
        labels.add({ at: raised(centre, OBSTACLE_YARDS), text: 'obstacle', colour: OBSTACLE_COLOUR })
    }
  },
}
