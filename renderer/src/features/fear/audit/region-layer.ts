import { regionOf } from '@drover/core/internal/analysis/audit'
import { figure } from '@drover/core/internal/problems'
import type { Vec3 } from '@drover/core/internal/space'
import type { Layer } from '../../../viewport/layer.ts'
import { auditView } from './store.ts'

const COLOUR = '#ffffff'

/** The marked region. It takes in every height, and is drawn at the one where it was begun. */
export const regionLayer: Layer = {
  id: 'audit-region',
  create:
    ({ marks, labels }) =>
    ({ geometry }) => {
      const { draft, choices, regionYards } = auditView
      const region = geometry && regionOf({ region: draft ?? choices.region }, { zones: [] }, geometry.frame)
      if (!region) return
      const corners = region.outline.map(([x, , z]): Vec3 => [x, regionYards, z])
      corners.forEach((corner, index) =>
        marks.line(corners.at(index - 1)!, corner, { colour: COLOUR, widthPixels: 2, throughWalls: true }),
      )
      const { min, max } = region.bounds
      const detail = `${figure(max[0] - min[0], 0)} × ${figure(max[2] - min[2], 0)} yd`
      labels.add({ at: corners[0]!, text: 'audit region', detail, colour: COLOUR })
    },
}
