import { figure } from '@drover/core/internal/problems'
import { alongHeading } from '@drover/core/internal/space'
import { FEAR_COLOUR, HAZARD_COLOUR } from '../../view/source-colours.ts'
import type { Layer } from '../layer.ts'

/** A shout is over at once, so it lingers to be seen. */
const SHOUT_FADES_MS = 1200

export const hazardLayer: Layer = {
  id: 'hazards',
  create:
    ({ marks, labels, orbit }) =>
    ({ played, timeMs }) => {
      const { hazards = [], shouts = [] } = played?.run.recording ?? {}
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
