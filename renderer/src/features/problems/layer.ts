import { toLocal } from '@drover/core/internal/space'
import { TriangleAlert } from 'lucide-react'
import { openFindings, validation } from '../../state/results/findings.ts'
import { viewedAgent } from '../../state/results/navmesh.ts'
import { TONES } from '../../state/source-colours.ts'
import type { Layer } from '../../viewport/layer.ts'
import { markedFinding } from './go-to-finding.ts'

/** The worst come first, and more than these would bury the map. */
const MOST_RINGS = 300

const RING_PIXELS = 5

export const findingLayer: Layer = {
  id: 'findings',
  toggle: { label: 'Findings', icon: TriangleAlert },
  create:
    ({ marks, labels, orbit }) =>
    ({ geometry, cutYards }) => {
      if (!geometry) return
      const agentId = viewedAgent()?.id
      for (const { position, severity, agent = agentId } of openFindings().slice(0, MOST_RINGS)) {
        const at = position && agent === agentId && toLocal(geometry.frame, position)
        if (at && at[1] <= cutYards)
          marks.ring(at, RING_PIXELS * orbit.yardsPerPixel(at), {
            colour: TONES[severity],
            widthPixels: 2,
            throughWalls: true,
          })
      }

      const marked = markedFinding.value
      if (!marked?.position || !validation.current?.findings.includes(marked)) return
      const [at, colour] = [toLocal(geometry.frame, marked.position), TONES[marked.severity]]
      marks.ring(at, Math.max(1, marked.radiusYards), { colour, widthPixels: 3, throughWalls: true })
      labels.add({ at, text: marked.code, colour })
    },
}
