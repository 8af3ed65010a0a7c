import type { Finding } from '@drover/core/internal/bake/validation'
import { add, toLocal } from '@drover/core/internal/space'
import { signal } from '@preact/signals-core'
import { goToProblem } from '../../state/go-to-problem.ts'
import { results } from '../../state/results/results.ts'
import { bringIntoView, view } from '../../state/view.ts'

export const markedFinding = signal<Finding>()

/** Flies to a finding and marks it, on its own agent's navmesh. One with no place on the map shows its line. */
export function goToFinding(finding: Finding): void {
  const { position, radiusYards, agent } = finding
  const frame = results.geometry?.frame
  markedFinding.value = finding
  view.set({ agentId: agent ?? view.agentId })
  if (!position || !frame) {
    goToProblem(finding, { takesFocus: false })
    return
  }
  const at = toLocal(frame, position)
  if (at[1] > view.cutYards) view.set({ cutYards: Infinity })
  bringIntoView(
    [-radiusYards, radiusYards].flatMap((x) => [-radiusYards, radiusYards].map((z) => add(at, [x, 0, z]))),
  )
}
