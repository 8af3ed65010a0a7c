import { DroverError } from '../problems/index.ts'
import type { Vec3 } from '../space/index.ts'

/** With a point or a comma for decimals, and any kind of minus. NaN for anything else, an empty text included. */
export function parseDecimal(text: string): number {
  const plain = text.trim().replace(/^[−–]/, '-').replace(',', '.')
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN
}

/** A position as people paste it: `1 2 3`, `(1, 2, 3)`, `X: 1 Y: 2 Z: 3`, or `.go xyz 1 2 3 [map] [facing]`. */
export function parseCoordinates(text: string): Vec3 {
  const numbers = labelledNumbers(text) ?? listedNumbers(text)
  const [x = NaN, y = NaN, z = NaN] = numbers
  if (numbers.length === 3 && Number.isFinite(x + y + z)) return [x, y, z]
  throw new DroverError({
    code: 'bad-position',
    message: `"${text.trim().slice(0, 60)}" is not a position.`,
    remedy: 'Give three numbers, as in 10, 0, -2.5 or .go xyz 10 0 -2.5.',
  })
}

function labelledNumbers(text: string): number[] | undefined {
  const values = ['x', 'y', 'z'].map(
    (axis) => new RegExp(`(?<![a-z])${axis}"?\\s*[:=]\\s*([-−–+.\\d][-+.,\\de]*)`, 'i').exec(text)?.[1],
  )
  return values.includes(undefined)
    ? undefined
    : values.map((value) => parseDecimal(value!.replace(/,$/, '')))
}

function listedNumbers(text: string): number[] {
  const command = /^\s*\.?go(\s+xyz)?\s/i.exec(text)?.[0] ?? ''
  const list = text
    .slice(command.length)
    .replace(/^\s*(new\s+)?\w*[([{]|[)\]}];?\s*$/g, '')
    .trim()
  // Commas are decimal only if something else parts three numbers.
  const spaced = list.split(/[,;]?\s[\s,;]*|;/)
  const words = spaced.length >= 3 ? spaced : list.split(/[\s,;]+/)
  return (command ? words.slice(0, 3) : words).map((word) => parseDecimal(word.replace(/f$/, '')))
}
