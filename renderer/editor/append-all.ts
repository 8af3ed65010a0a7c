import { editDocument, formatDocument, type Edit } from '@drover/core/internal/settings'

/**
 * Edits that each append to one list, made in one pass: `applyEdits` parses the text again for each, which takes
 * seconds for a thousand. The first is made with a stand-in, and all the entries take its place, a line each.
 */
export function appendAll(text: string, edits: readonly Edit[]): string {
  const standIn = crypto.randomUUID()
  const [before = '', after = ''] = editDocument(text, edits[0]!.path, standIn).split(`"${standIn}"`)
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n'
  const line = before.split(/[\r\n]/).at(-1)!
  const indent = /^\s*/.exec(line)![0]
  const entries = edits.map(({ value }) =>
    formatDocument(value as object)
      .trim()
      .replace(/\n\s*/g, ' '),
  )
  if (line === indent) return before + entries.join(`,${lineEnd}${indent}`) + after
  const inner = `${lineEnd}${indent}  `
  return before.trimEnd() + inner + entries.join(`,${inner}`) + lineEnd + indent + after
}
