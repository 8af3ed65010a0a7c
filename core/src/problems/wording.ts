/** By decimals. Making one costs far more than using it. */
const formats: (Intl.NumberFormat | undefined)[] = []

/** A measurement for a message: rounded, with thousands separated and no trailing zeros. */
export function figure(value: number, decimals = 2): string {
  const format = (formats[decimals] ??= new Intl.NumberFormat('en-US', { maximumFractionDigits: decimals }))
  return format.format(value).replace(/^-0$/, '0')
}

/** "1 tile", "2,048 tiles". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${figure(count)} ${count === 1 ? singular : plural}`
}

/** A position as a message gives it. */
export const rounded = <Position extends readonly number[]>(position: Position): Position =>
  position.map((value) => Number(value.toFixed(2))) as readonly number[] as Position

/** A position for a message, in a form that `--from=` and `--to=` accept once the brackets are gone. */
export function coordinates(position: readonly number[]): string {
  return `(${rounded(position).join(', ')})`
}
