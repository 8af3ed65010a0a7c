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
  const plain = plainDecimal(cell, mark.charCodeAt(0))
  if (!Number.isNaN(plain)) return plain
  const text = cell.replace(THOUSANDS[mark], '').replace('−', '-').replace(mark, '.')
  return text === '' ? NaN : Number(text)
}

const [MINUS, ZERO] = ['-'.charCodeAt(0), '0'.charCodeAt(0)]
/** So few digits are an exact double, and dividing by a power of ten then rounds as `Number` does. */
const EXACT_DIGITS = 15

/** Nearly every cell is such, and `Number` takes three times as long over it. Any other gives NaN. */
function plainDecimal(cell: string, mark: number): number {
  const start = cell.charCodeAt(0) === MINUS ? 1 : 0
  if (cell.length === start || cell.length > start + EXACT_DIGITS) return NaN
  let digits = 0
  let divisor = 0
  for (let at = start; at < cell.length; at++) {
    const code = cell.charCodeAt(at)
    if (code >= ZERO && code <= ZERO + 9) {
      digits = 10 * digits + code - ZERO
      divisor *= 10
    } else if (code === mark && divisor === 0 && at > start) divisor = 1
    else return NaN
  }
  return (start ? -digits : digits) / (divisor || 1)
}
