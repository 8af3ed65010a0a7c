import { TUNING_FILE, variantName } from '@drover/core/internal/project'
import type { Documents } from '../../../state/documents/document-store.ts'
import { documents, variantFile } from '../../../state/documents/index.ts'
import { notify } from '../../../state/notices.ts'

export const variantNamesOf = ({ parsed }: Documents): string[] =>
  Object.keys(parsed)
    .flatMap((path) => variantName(path) ?? [])
    .sort()

export function keepAsVariant(name: string): void {
  const { files, write } = documents
  write({ [variantFile(name)]: files[TUNING_FILE] })
}

export function switchToVariant(name: string): void {
  const { files, write } = documents
  write({ [TUNING_FILE]: files[variantFile(name)] })
  notify(`${TUNING_FILE} is now the variant "${name}". Undo brings back what it was.`)
}

export function deleteVariant(name: string): void {
  documents.write({ [variantFile(name)]: undefined })
  notify(`Deleted ${variantFile(name)}. Undo brings it back.`)
}
