import { visit } from 'jsonc-parser'

/** Far more than any Drover file needs, and far less than overflows the stack of a parser that recurses. */
export const MOST_NESTING = 100

/** The offset of the first list or object that lies too deep, if there is one. */
export function tooDeepAt(text: string): number | undefined {
  let depth = 0
  let found: number | undefined
  const enter = (offset: number): void => {
    if (++depth <= MOST_NESTING) return
    found = offset
    // Nothing else stops the parser.
    throw new RangeError()
  }
  const leave = (): void => {
    depth--
  }
  try {
    visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave })
  } catch (error) {
    if (found === undefined) throw error
  }
  return found
}
