import { figure } from '@drover/core/internal/problems'

export interface NumberRange {
  readonly min: number
  readonly max: number
  readonly whole?: boolean
  readonly unit?: string
  readonly step?: number
}

export function stepOf({ min, max, whole, step, unit }: NumberRange): number {
  if (step) return step
  if (max - min >= 2000 && unit !== 'yd') return 10
  if (whole) return 1
  return max - min > 30 ? 0.5 : 0.01
}

export const withUnit = (value: number, unit = ''): string =>
  `${figure(value, 4)}${/^[a-z]/i.test(unit) ? ' ' : ''}${unit}`

export const shownRange = ({ min, max, unit }: NumberRange): string =>
  `${figure(min, 4)} to ${withUnit(max, unit)}`

/** A typed number. A comma is a decimal point, unless it could as well separate thousands. */
export function readNumber(text: string, range: NumberRange): { value: number } | { fault: string } {
  if (/^\s*[1-9]\d{0,2},\d{3}\s*$/.test(text))
    return { fault: 'Leave out the comma, or use a point for decimals.' }
  const value = text.trim() === '' ? NaN : Number(text.replace(',', '.'))
  const fits = value >= range.min && value <= range.max && (!range.whole || Number.isInteger(value))
  return fits ? { value } : { fault: `Use a ${range.whole ? 'whole ' : ''}number from ${shownRange(range)}.` }
}
