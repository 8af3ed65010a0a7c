import { withMode } from '@drover/core/internal/analysis/comparison'
import { TUNING_FILE } from '@drover/core/internal/project'
import { ARBITER_MODES, parseTuning, type Tuning } from '@drover/core/internal/runtime/tuning'
import type { Documents } from '../../state/documents/document-store.ts'
import { variantFile } from '../../state/documents/index.ts'
import { variantNamesOf } from './variants/variants.ts'

/** What the tuning can be compared against. */
export interface Baseline {
  readonly id: string
  readonly label: string
  /** Changes when the baseline does, given the same tuning. */
  readonly text: string
  /** It throws for a file that has an error. */
  readonly tuningBeside: (tuning: Tuning) => Tuning
}

export const SAVED = 'saved'
export const variantId = (name: string): string => `variant:${name}`

export function baselinesOf(documents: Documents): Baseline[] {
  const ofFile = (id: string, label: string, file: string, text: string): Baseline => ({
    id,
    label,
    text,
    tuningBeside: () => parseTuning(text, file),
  })
  // Restored work, or a project begun from a navmesh, may never have been saved.
  const saved = documents.saved[TUNING_FILE] as string | undefined
  return [
    ...(saved === undefined ? [] : [ofFile(SAVED, 'The saved tuning', `${TUNING_FILE}, as saved`, saved)]),
    ...variantNamesOf(documents).map((name) =>
      ofFile(
        variantId(name),
        `Variant: ${name}`,
        variantFile(name),
        documents.files[variantFile(name)] as string,
      ),
    ),
    ...ARBITER_MODES.map((mode) => ({
      id: `mode:${mode}`,
      label: `Arbiter: ${mode}`,
      text: mode,
      tuningBeside: (tuning: Tuning) => withMode(tuning, mode),
    })),
  ]
}
