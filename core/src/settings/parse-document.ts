import { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode } from 'jsonc-parser'
import type { Node, ParseError } from 'jsonc-parser'
import type { z } from 'zod'
import { DroverError, type Place, type Problem } from '../problems/index.ts'
import { checkValue, type Checked } from './check-value.ts'
import { MOST_NESTING, tooDeepAt } from './nesting.ts'

/** One kind of Drover file. */
export interface DocumentFormat<Value> {
  /** The newest `formatVersion` that this release reads. */
  readonly version: number
  readonly schema: z.ZodType<Value>
}

const SYNTAX_REMEDIES: Record<string, string> = {
  CommaExpected: 'Add the missing comma before this point.',
  ColonExpected: 'Add a colon after the key.',
  ValueExpected: 'Write a value here: a number with a point for decimals, "text", true or false.',
  PropertyNameExpected: 'Write a key in double quotes here. Decimals take a point, not a comma.',
  CloseBraceExpected: 'Add the missing }.',
  CloseBracketExpected: 'Add the missing ].',
  EndOfFileExpected: 'Remove what follows the last }.',
  InvalidSymbol: 'Put keys and text in straight double quotes ("), and start comments with //.',
  InvalidNumberFormat: 'Write the number like 0.5 or 12.',
  UnexpectedEndOfString: 'Close the text with a double quote.',
  UnexpectedEndOfComment: 'Close the comment with */.',
  InvalidEscapeCharacter: 'Write / in paths, or double the backslash.',
}

/** Reads JSON that may hold comments and trailing commas. Each problem names its line in `file`. */
export function parseDocument<Value>(
  text: string,
  file: string,
  format: DocumentFormat<Value>,
): Checked<Value> {
  const tooDeep = nestingProblem(text, file)
  if (tooDeep) return { ok: false, problems: [tooDeep] }

  const errors: ParseError[] = []
  const tree = treeOf(text, errors)
  const failure = (offset: number, cause: Omit<Problem, 'severity'>): Checked<Value> => ({
    ok: false,
    problems: [{ ...cause, severity: 'error', file, ...lineAt(text, offset) }],
  })

  if (!tree && text.trim() === '') {
    const remedy = `Start it as { "formatVersion": ${format.version} }.`
    return failure(0, { code: 'syntax', message: 'The file is empty.', remedy })
  }
  // Later syntax errors are mostly echoes of the first.
  const [error] = errors
  if (error || !tree) {
    const remedy = SYNTAX_REMEDIES[error ? printParseErrorCode(error.error) : ''] ?? 'Correct the text here.'
    return failure(error?.offset ?? 0, { code: 'syntax', message: 'This is not valid JSON.', remedy })
  }

  const repeated = firstRepeatedKey(tree)
  if (repeated) {
    const message = `"${String(repeated.value)}" is given twice, so one value would be ignored.`
    return failure(repeated.offset, { code: 'repeated-key', message, remedy: 'Remove one of them.' })
  }

  const version = findNodeAtLocation(tree, ['formatVersion'])
  if (version?.type === 'number' && version.value > format.version) {
    const message = `This file has formatVersion ${String(version.value)}, and this Drover reads up to ${format.version}.`
    return failure(version.offset, { code: 'newer-format', message, remedy: 'Open it with a newer Drover.' })
  }

  const checked = checkValue(getNodeValue(tree), format.schema)
  return checked.ok ? checked : { ok: false, problems: placeInTree(tree, text, file, checked.problems) }
}

/** Gives each problem that has a `path` the line of that key in `text`, or of its nearest parent. */
export function placeProblems<Found extends Place>(
  text: string,
  file: string,
  problems: readonly Found[],
): Found[] {
  const tree = tooDeepAt(text) === undefined ? treeOf(text, []) : undefined
  return tree ? placeInTree(tree, text, file, problems) : [...problems]
}

/** Whoever parses a user's text without `parseDocument` asks this first. */
export function nestingProblem(text: string, file: string): Problem | undefined {
  const offset = tooDeepAt(text)
  if (offset === undefined) return undefined
  return {
    code: 'syntax',
    severity: 'error',
    file,
    ...lineAt(text, offset),
    message: `Lists and objects are nested more than ${MOST_NESTING} deep here, which no setting needs.`,
    remedy: 'Remove the extra [ and {, or check that this is the right file.',
  }
}

export function valueOrThrow<Value>(checked: Checked<Value>): Value {
  if (!checked.ok) throw new DroverError(checked.problems)
  return checked.value
}

function treeOf(text: string, errors: ParseError[]): Node | undefined {
  // A space in place of a byte-order mark keeps every offset.
  return parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true })
}

function placeInTree<Found extends Place>(
  tree: Node,
  text: string,
  file: string,
  problems: readonly Found[],
): Found[] {
  return problems.map((problem) =>
    problem.path ? { ...problem, file, ...lineAt(text, offsetOf(tree, problem.path)) } : problem,
  )
}

function offsetOf(tree: Node, path: NonNullable<Place['path']>): number {
  const node = findNodeAtLocation(tree, [...path])
  if (!node) return offsetOf(tree, path.slice(0, -1))
  return node.parent?.type === 'property' ? node.parent.offset : node.offset
}

function lineAt(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/)
  return { line: lines.length, column: lines.at(-1)!.length + 1 }
}

function firstRepeatedKey({ type, children = [] }: Node): Node | undefined {
  const seen = new Set<unknown>()
  for (const child of children) {
    if (type === 'object') {
      const key = child.children![0]!
      if (seen.has(key.value)) return key
      seen.add(key.value)
    }
    const repeated = firstRepeatedKey(child)
    if (repeated) return repeated
  }
  return undefined
}
