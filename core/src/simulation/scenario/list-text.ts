import { findNodeAtLocation, parseTree } from 'jsonc-parser'
import { editDocument, inlineJson } from '../../settings/index.ts'

export type ListName = 'actors' | 'events' | 'expect'

/** The index of an entry that is in the list now, or a new entry. */
export type ListItem = number | object

const COMMENTS = /\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g

/**
 * Rewrites a list in one pass, an entry a line. An entry that stays keeps its text and its comments, and the
 * comments of one that goes are left at the end. `text` must be valid JSON.
 */
export function rewriteList(text: string, list: ListName, items: readonly ListItem[]): string {
  const node = findNodeAtLocation(parseTree(text, [], { allowTrailingComma: true })!, [list])
  if (!node) return items.length === 0 ? text : rewriteList(editDocument(text, [list], []), list, items)

  const [start, end] = [node.offset + 1, node.offset + node.length - 1]
  const children = node.children ?? []
  const gaps = [...children, { offset: end }].map(({ offset }, index) => {
    const before = children[index - 1]
    return commentsIn(
      text.slice(before ? before.offset + before.length : start, offset),
      before !== undefined,
    )
  })
  const entries = children.map(({ offset, length }, index) => ({
    above: gaps[index]!.above,
    body: text.slice(offset, offset + length),
    beside: gaps[index + 1]!.beside,
  }))

  const lines = items.flatMap((item, index) => {
    const {
      above = [],
      body,
      beside = [],
    } = typeof item === 'number' ? entries[item]! : { body: inlineJson(item) }
    return [...above, [body + (index < items.length - 1 ? ',' : ''), ...beside].join(' ')]
  })
  const staying = new Set(items)
  const orphans = entries.flatMap(({ above, beside }, index) =>
    staying.has(index) ? [] : [...above, ...beside],
  )
  return text.slice(0, start) + laidOut([...lines, ...orphans, ...gaps.at(-1)!.above], text) + text.slice(end)
}

/** The comments between two entries: those on the line of the one before, and the rest. */
function commentsIn(gap: string, followsEntry: boolean): { beside: string[]; above: string[] } {
  const comments = [...gap.matchAll(COMMENTS)]
  const besideCount = followsEntry
    ? comments.filter(({ index }) => !/[\r\n]/.test(gap.slice(0, index))).length
    : 0
  const texts = comments.map(([comment]) => comment)
  return { beside: texts.slice(0, besideCount), above: texts.slice(besideCount) }
}

function laidOut(lines: readonly string[], text: string): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
  const newLine = (/\r\n?|\n/.exec(text)?.[0] ?? '\n') + indent
  return lines.length === 0 ? '' : lines.map((line) => newLine + indent + line).join('') + newLine
}
