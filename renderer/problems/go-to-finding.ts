import type { Finding } from '@drover/core/internal/bake/validation'
import { add, toLocal } from '@drover/core/internal/space'
import { useResults } from '../engine/results.ts'
import { useValidation } from '../validation/store.ts'
import { bringIntoView, useView } from '../view/view-store.ts'
import { goToProblem } from './go-to-problem.ts'

/** Flies to a finding and marks it, on its own agent's navmesh. One with no place on the map shows its line. */
export function goToFinding(finding: Finding): void {
  const { position, radiusYards, agent } = finding
  const frame = useResults.getState().geometry?.frame
  useValidation.setState(({ agentId }) => ({ marked: finding, agentId: agent ?? agentId }))
  if (!position || !frame) {
    goToProblem(finding)
    return
  }
  const at = toLocal(frame, position)
  if (at[1] > useView.getState().cutYards) useView.setState({ cutYards: Infinity })
  bringIntoView(
    [-radiusYards, radiusYards].flatMap((x) => [-radiusYards, radiusYards].map((z) => add(at, [x, 0, z]))),
  )
}
