import { add, type Vec3 } from '@drover/core/internal/space'
import { bringIntoView, view } from '../state/view.ts'

export const cornersRound = (at: Vec3, yards: number): Vec3[] =>
  [-yards, yards].map((each) => add(at, [each, 0, each]))

/** Frames a local point, and any others, with the ground round it, and lifts a cut-away that would hide it. */
export function showPlace(at: Vec3, marginYards: number, others: readonly Vec3[] = []): void {
  if (at[1] > view.cutYards) view.set({ cutYards: Infinity })
  bringIntoView([at, ...others].flatMap((point) => cornersRound(point, marginYards)))
}
