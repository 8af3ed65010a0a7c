/** What may be a whole number with its thousands marked, whichever the mark. */
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:[.,]\d{3})+$/
const THOUSANDS = { '.': /,(?=\d{3}(?:\D|$))|[\s'’]/g, ',': /\.(?=\d{3}(?:\D|$))|[\s'’]/g }

export type DecimalMark = '.' | ','

/** The mark that these cells use. "1,234" alone shows none, and is then read as the delimiter suggests. */
export function decimalMarkOf(cells: readonly string[], delimiter: string): DecimalMark {
  const marked = cells
    .map((cell) => cell.trim())
    .filter((cell) => /^[^a-df-z]*\d[.,]\d[^a-df-z]*$/i.test(cell))
  const plain = marked.find((cell) => !GROUPED.test(cell) || (cell.includes('.') && cell.includes(',')))
  if (plain !== undefined) return plain.lastIndexOf(',') > plain.lastIndexOf('.') ? ',' : '.'
  return delimiter !== ',' && marked.some((cell) => cell.includes(',')) ? ',' : '.'
}

/** NaN for anything but a number. */
export function numberIn(cell: string, mark: DecimalMark): number {
  // Nearly every cell takes this way. `Number` would read an empty one as 0.
  const plain = mark === '.' ? Number(cell) : NaN
  if (plain) return plain
  const text = cell.replace(THOUSANDS[mark], '').replace('−', '-').replace(mark, '.')
  return text === '' ? NaN : Number(text)
}
