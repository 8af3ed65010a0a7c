// jsonc-parser's own `modify` reformats the lines round an insertion and drops the comments round a removal,
// so these edits splice the text themselves, at the offsets of its syntax tree.
import { createScanner, findNodeAtLocation, parseTree, type Node } from 'jsonc-parser'
import { formatJson, inlineJson } from './format-json.ts'

export type JsonPath = readonly (string | number)[]

/** The arguments of one `editDocument`. */
export interface Edit {
  readonly path: JsonPath
  readonly value: unknown
}

export const applyEdits = (text: string, edits: readonly Edit[]): string =>
  edits.reduce((edited, { path, value }) => editDocument(edited, path, value), text)

/**
 * Sets the value at `path`, making any missing parents, or removes it when `value` is undefined. An index past
 * the end of a list appends. Comments, line ends and all other values stay as they were. `text` must be valid JSON.
 */
export function editDocument(text: string, path: JsonPath, value: unknown): string {
  const tree = parseTree(text, [], { allowTrailingComma: true })
  const node = tree && findNodeAtLocation(tree, [...path])
  if (node && value === undefined) return remove(text, node.parent?.type === 'property' ? node.parent : node)
  if (node) return splice(text, node.offset, endOf(node), written(text, value, indentAt(text, node.offset)))
  if (value === undefined) return text

  const key = path.at(-1)
  if (!tree || key === undefined) throw new Error('Only valid JSON can be edited.')
  const parentPath = path.slice(0, -1)
  const parent = findNodeAtLocation(tree, [...parentPath])
  if (parent?.type === (typeof key === 'number' ? 'array' : 'object')) return append(text, parent, key, value)
  return editDocument(text, parentPath, typeof key === 'number' ? [value] : { [key]: value })
}

function append(text: string, parent: Node, key: string | number, value: unknown): string {
  const label = typeof key === 'string' ? `${JSON.stringify(key)}: ` : ''
  const last = parent.children?.at(-1)
  const close = endOf(parent) - 1
  const spansLines = /[\r\n]/.test(text.slice(parent.offset, close))

  if (!spansLines && !last && text.slice(parent.offset + 1, close).trim() === '') {
    const whole = typeof key === 'number' ? [value] : { [key]: value }
    return splice(text, parent.offset, close + 1, written(text, whole, indentAt(text, parent.offset)))
  }

  const afterLast = last ? endOf(last) : parent.offset + 1
  const needsComma = last !== undefined && commaAfter(text, afterLast) === undefined
  // The new entry goes after any comment that trails the last one, so that comment stays with its line.
  const end = text.slice(0, close).trimEnd().length
  const ownsLine = last !== undefined && startsLine(text, last.offset)
  const indent = ownsLine ? indentAt(text, last.offset) : indentAt(text, parent.offset) + indentStep(text)
  const entry = spansLines
    ? lineEnd(text) + indent + label + written(text, value, indent)
    : ` ${label}${inlineJson(value)}`
  const closeStaysOnLine = spansLines && !/[\r\n]/.test(text.slice(end, close))
  const inserted = splice(text, end, end, entry + (closeStaysOnLine && end === close ? ' ' : ''))
  return needsComma ? splice(inserted, afterLast, afterLast, ',') : inserted
}

function remove(text: string, entry: Node): string {
  const siblings = entry.parent?.children ?? []
  const previous = siblings[siblings.indexOf(entry) - 1]
  const commaAt = commaAfter(text, endOf(entry))

  let result = commaAt === undefined ? text : splice(text, commaAt, commaAt + 1, '')
  const before = result.slice(0, entry.offset)
  const after = result.slice(endOf(entry))
  if (!startsLine(result, entry.offset)) {
    result = before.endsWith(' ') ? before.slice(0, -1) + after : before + after.replace(/^ /, '')
  } else if (/^[ \t]*[\r\n]/.test(after)) {
    result = before.replace(/[ \t]*$/, '') + after.replace(/^[ \t]*(\r\n?|\n)/, '')
  } else {
    result = before + after.replace(/^[ \t]*/, '')
  }

  const strandedAt = commaAt === undefined && previous ? commaAfter(result, endOf(previous)) : undefined
  return strandedAt === undefined ? result : splice(result, strandedAt, strandedAt + 1, '')
}

/** The offset of the comma that follows `offset`, past any comments. */
function commaAfter(text: string, offset: number): number | undefined {
  const scanner = createScanner(text, true)
  scanner.setPosition(offset)
  scanner.scan()
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined
}

function written(text: string, value: unknown, indent: string): string {
  return formatJson(value, indent, indentStep(text)).replaceAll('\n', lineEnd(text))
}

const endOf = (node: Node): number => node.offset + node.length
const splice = (text: string, start: number, end: number, middle: string): string =>
  text.slice(0, start) + middle + text.slice(end)

const lineEnd = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n'
const indentStep = (text: string): string => /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '

function lineBefore(text: string, offset: number): string {
  return text.slice(Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1, offset)
}

const indentAt = (text: string, offset: number): string => /^[ \t]*/.exec(lineBefore(text, offset))![0]
const startsLine = (text: string, offset: number): boolean => lineBefore(text, offset).trim() === ''
