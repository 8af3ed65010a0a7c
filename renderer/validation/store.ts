// What the user has asked about the navmesh, and the answers. None of it is saved or undone.
import type { BakeStage, NavMeshChange, TileInspection } from '@drover/core/internal/bake/tiles'
import type { Finding, PathTest, SightTest, SpotExplanation } from '@drover/core/internal/bake/validation'
import type { Problem } from '@drover/core/internal/problems'
import type { Project } from '@drover/core/internal/project'
import type { Vec3 } from '@drover/core/internal/space'
import { create } from 'zustand'
import { useResults, type BakedAgent } from '../engine/results.ts'
import { useSession } from '../project/session.ts'
import { useView } from '../view/view-store.ts'

export type Colouring = 'plain' | 'tile' | 'area' | 'island'

export interface Report {
  readonly project: Project
  readonly mapRevision: number
  readonly findings: readonly Finding[]
  readonly tookMs: number
}

export interface Answers {
  readonly why: SpotExplanation
  readonly path: PathTest
  readonly sight: SightTest
  readonly stages: TileInspection
  readonly islands: { readonly agent: BakedAgent; readonly numbers: Uint32Array }
  readonly change: NavMeshChange
}

interface Validation extends Partial<Answers> {
  readonly agentId?: string
  /** Set while the card of views is open. */
  readonly colouring?: Colouring
  readonly report?: Report
  /** Why the last validation gave no report. */
  readonly reportFailure?: Problem
  readonly marked?: Finding
  /** The spot asked about, and the ends of the testers, in world coordinates. */
  readonly spot?: Vec3
  readonly from?: Vec3
  readonly to?: Vec3
  readonly stage: BakeStage
  /** The cards keep to the side of the viewport that the spot is not on. */
  readonly cardSide?: 'left' | 'right'
  /** Why a question got no answer. */
  readonly failures: Partial<Record<keyof Answers, string>>
}

export const useValidation = create<Validation>(() => ({ stage: 'region', failures: {} }))

// The viewport and the commands watch the view, and this state is part of what they show.
useValidation.subscribe(() => useView.setState({}))

useSession.subscribe(({ project }, before) => {
  if (project?.id !== before.project?.id) useValidation.setState(useValidation.getInitialState(), true)
})

/** The navmesh that is drawn and tested. */
export function viewedAgent(): BakedAgent | undefined {
  const agents = useResults.getState().baked?.agents
  return agents?.find(({ id }) => id === useValidation.getState().agentId) ?? agents?.[0]
}
