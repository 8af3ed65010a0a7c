export const LINE_WIDTH = 100

/** JSON as a person would write it: what fits on a line stays on one, so positions do not take five. */
export function formatJson(value: unknown, indent = '', step = '  '): string {
  const inline = inlineJson(value)
  if (typeof value !== 'object' || value === null) return inline
  if (indent !== '' && indent.length + inline.length <= LINE_WIDTH) return inline

  const inner = indent + step
  const lines = Array.isArray(value)
    ? value.map((item) => formatJson(item, inner, step))
    : entriesOf(value).map(([key, item]) => `${JSON.stringify(key)}: ${formatJson(item, inner, step)}`)
  if (lines.length === 0) return inline
  return `${inline[0]!}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${inline.at(-1)!}`
}

/** The text of a whole file. */
export const formatDocument = (value: object): string => `${formatJson(value)}\n`

export function inlineJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  if (Array.isArray(value)) return `[${value.map(inlineJson).join(', ')}]`
  const entries = entriesOf(value).map(([key, item]) => `${JSON.stringify(key)}: ${inlineJson(item)}`)
  return entries.length ? `{ ${entries.join(', ')} }` : '{}'
}

const entriesOf = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, item]) => item !== undefined)
