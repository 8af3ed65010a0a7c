// Changes to many values of a text in one pass, since a level may have thousands.
import { findNodeAtLocation, parseTree } from 'jsonc-parser'
import { applyEdits, type Edit } from '../settings/index.ts'

interface Replacement {
  readonly offset: number
  readonly length: number
  /** A text or a number, to be written there as JSON. */
  readonly text: unknown
}

/** It touches nothing else. */
export function spliced(json: string, replacements: readonly Replacement[]): string {
  let end = 0
  const parts = replacements
    .toSorted((a, b) => a.offset - b.offset)
    .map(({ text, offset, length }) => {
      const before = json.slice(end, offset)
      end = offset + length
      return before + JSON.stringify(text)
    })
  return parts.join('') + json.slice(end)
}

/** As `applyEdits`, for edits that each set a different number. */
export function withNumbers(json: string, edits: readonly Edit[]): string {
  const tree = parseTree(json, [], { allowTrailingComma: true })!
  const found = edits.map((edit) => ({ ...edit, node: findNodeAtLocation(tree, [...edit.path]) }))
  const replacements = found.flatMap(({ node, value }) =>
    node ? { offset: node.offset, length: node.length, text: value } : [],
  )
  return applyEdits(
    spliced(json, replacements),
    found.filter(({ node }) => !node),
  )
}
