// jsonc-parser's own `modify` reformats the lines round an insertion and drops the comments round a removal,
// so these edits splice the text themselves, at the offsets of its syntax tree.
import { createScanner } from 'jsonc-parser'
import { formatJson, inlineJson, LINE_WIDTH } from './format-json.ts'
import { endOf, JsonText, startOf, type TextNode } from './json-text.ts'

export type JsonPath = readonly (string | number)[]

/** The arguments of one `editDocument`. */
export interface Edit {
  readonly path: JsonPath
  readonly value: unknown
}

/**
 * Sets the value at `path`, making any missing parents, or removes it when `value` is undefined. An index past
 * the end of a list appends. Comments, line ends and all other values stay as they were. `text` must be valid JSON.
 */
export const editDocument = (text: string, path: JsonPath, value: unknown): string =>
  applyEdits(text, [{ path, value }])

/** As `editDocument` for each edit in turn. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const json = new JsonText(text)
  for (const { path, value } of edits) edit(json, path, value)
  return json.text
}

function edit(json: JsonText, path: JsonPath, value: unknown): void {
  const node = json.find(path)
  if (node && value === undefined) remove(json, node.parent?.type === 'property' ? node.parent : node)
  else if (node) replace(json, node, value)
  else if (value !== undefined) create(json, path, value)
}

function create(json: JsonText, path: JsonPath, value: unknown): void {
  const key = path.at(-1)
  if (key === undefined) throw new Error('Only valid JSON can be edited.')
  const parentPath = path.slice(0, -1)
  const parent = json.find(parentPath)
  const canHoldIt = parent?.type === (typeof key === 'number' ? 'array' : 'object')
  if (canHoldIt && !/^[ \t]*$/.test(insideOf(json, parent))) append(json, parent, key, value)
  else edit(json, parentPath, holding(key, value))
}

function replace(json: JsonText, node: TextNode, value: unknown): void {
  json.replace(node, written(json.text, value, indentAt(json.text, startOf(node))))
}

function append(json: JsonText, parent: TextNode, key: string | number, value: unknown): void {
  const isLongListOfObjects =
    typeof key === 'number' &&
    typeof value === 'object' &&
    parent.length + inlineJson(value).length > LINE_WIDTH
  if (isLongListOfObjects && !hasLineEnd(insideOf(json, parent))) giveEachEntryALine(json, parent)

  const { text } = json
  const label = typeof key === 'string' ? `${JSON.stringify(key)}: ` : ''
  const last = parent.children!.at(-1)
  const close = endOf(parent) - 1
  const spansLines = hasLineEnd(insideOf(json, parent))
  const needsComma = last !== undefined && commaAfter(text, endOf(last)) === undefined
  // The new entry goes after any comment that trails the last one, so that comment stays with its line.
  const end = text.slice(0, close).trimEnd().length
  const ownsLine = last !== undefined && startsLine(text, startOf(last))
  const indent = ownsLine ? indentAt(text, startOf(last)) : indentAt(text, startOf(parent)) + indentStep(text)
  const entry = spansLines
    ? lineEnd(text) + indent + label + written(text, value, indent)
    : ` ${label}${inlineJson(value)}`
  json.push(parent, end, entry + (spansLines && end === close ? ' ' : ''))
  if (needsComma) json.splice(parent, endOf(last), endOf(last), ',')
}

function giveEachEntryALine(json: JsonText, list: TextNode): void {
  const newLine = lineEnd(json.text) + indentAt(json.text, startOf(list))
  const entryLine = newLine + indentStep(json.text)
  const breakBefore = (offset: number, gap: string): void =>
    json.splice(list, json.text.slice(0, offset).trimEnd().length, offset, gap)
  for (const entry of list.children!) breakBefore(startOf(entry), entryLine)
  breakBefore(endOf(list) - 1, newLine)
}

function remove(json: JsonText, entry: TextNode): void {
  const { parent } = entry
  const previous = parent?.children![parent.children!.lastIndexOf(entry) - 1]
  const commaAt = commaAfter(json.text, endOf(entry))
  if (commaAt !== undefined) json.splice(parent, commaAt, commaAt + 1, '')
  json.cut(entry, ...withItsSpace(json.text, startOf(entry), endOf(entry)))

  const strandedAt = commaAt === undefined && previous ? commaAfter(json.text, endOf(previous)) : undefined
  if (strandedAt !== undefined) json.splice(parent, strandedAt, strandedAt + 1, '')
}

/** An entry goes with one space beside it, or with its whole line if it is alone there. */
function withItsSpace(text: string, start: number, end: number): [start: number, end: number] {
  if (!startsLine(text, start))
    return text[start - 1] === ' ' ? [start - 1, end] : [start, text[end] === ' ' ? end + 1 : end]
  const [after, endsLine] = /^[ \t]*(\r\n?|\n)?/.exec(text.slice(end))!
  return [endsLine ? start - indentAt(text, start).length : start, end + after.length]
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

const holding = (key: string | number, value: unknown): object =>
  typeof key === 'number' ? [value] : { [key]: value }

const insideOf = ({ text }: JsonText, node: TextNode): string =>
  text.slice(startOf(node) + 1, endOf(node) - 1)
const hasLineEnd = (text: string): boolean => /[\r\n]/.test(text)
const lineEnd = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n'
const indentStep = (text: string): string => /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '

function lineBefore(text: string, offset: number): string {
  const line = text.slice(text.lastIndexOf('\n', offset) + 1, offset)
  return line.slice(line.lastIndexOf('\r') + 1)
}

const indentAt = (text: string, offset: number): string => /^[ \t]*/.exec(lineBefore(text, offset))![0]
const startsLine = (text: string, offset: number): boolean => lineBefore(text, offset).trim() === ''
