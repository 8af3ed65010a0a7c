// What the user has asked about the navmesh. None of it is saved or undone.
import type { BakeStage, NavMeshChange } from '@drover/core/internal/bake/tiles'
import type { Vec3 } from '@drover/core/internal/space'
import { projectStore } from '../../state/session.ts'

export type Colouring = 'plain' | 'tile' | 'area' | 'island'

interface Probes {
  /** Set while the card of views is open. */
  readonly colouring: Colouring | undefined
  /** The spot asked about, and the ends of the testers, in world coordinates. */
  readonly spot: Vec3 | undefined
  readonly from: Vec3 | undefined
  readonly to: Vec3 | undefined
  readonly stage: BakeStage
  /** The change of the navmesh whose card has been closed. */
  readonly dismissed: NavMeshChange | undefined
}

export const probes = projectStore<Probes>({
  colouring: undefined,
  spot: undefined,
  from: undefined,
  to: undefined,
  stage: 'region',
  dismissed: undefined,
})
