// An edit to a map's scale or axes, or to the world's, takes along what stands on the map.
import type { Problem } from '@drover/core/internal/problems'
import { PROJECT_FILE, type FileSet } from '@drover/core/internal/project'
import { carrierOf, type Carrier } from '@drover/core/internal/references'
import { applyEdits, type Edit } from '@drover/core/internal/settings'
import type { Gesture } from '../state/documents/document-store.ts'
import { documents, textsOf } from '../state/documents/index.ts'
import { refusalOf } from '../state/problems-of.ts'
import { mapped } from '../state/results/geometry.ts'

interface Run {
  readonly carry: Carrier
  /** With the changes so far, and nothing carried. */
  readonly projectText: string
}

/**
 * By the files that each has left. Changes in a row are all made from where the first began. Rounding then does not add up, and a map that a slip has
 * spread over its neighbour does not pick up what stands there.
 */
const runs = new WeakMap<FileSet, Run>()

export function editAndCarry(edits: readonly Edit[], gesture?: Gesture): Problem | undefined {
  return refusalOf(() => {
    const { files, write } = documents
    const { carry, projectText: before } = runs.get(files) ?? {
      carry: carrierNow(),
      projectText: files[PROJECT_FILE] as string,
    }
    const projectText = applyEdits(before, edits)
    write(carry(projectText), gesture)
    runs.set(documents.files, { carry, projectText })
  })
}

export function carrierNow(): Carrier {
  return carrierOf(textsOf(documents.files), mapped.current?.geometry)
}
