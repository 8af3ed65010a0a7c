import { TUNING_FILE } from '@drover/core/internal/project'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import type { ReactNode } from 'react'
import { documents } from '../../state/documents/index.ts'

/** Whether a source is arbitrated in opt-in mode. */
export function OptInBox({ source, tuning }: { source: string; tuning: Tuning }): ReactNode {
  const { optIn } = tuning.arbiter
  const others = optIn.filter((name) => name !== source)
  return (
    <input
      type="checkbox"
      aria-label={`Arbitrate ${source}`}
      checked={optIn.includes(source)}
      onChange={({ target }) =>
        void documents.edit(TUNING_FILE, ['arbiter', 'optIn'], target.checked ? [...others, source] : others)
      }
    />
  )
}
