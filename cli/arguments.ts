import { InvalidArgumentError, Option } from 'commander'
import type { Vec3 } from '@drover/core/internal/space'

/** `Number` would take an empty string for 0, and `0x10` for 16. */
const toNumber = (text: string): number =>
  /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : NaN

export function parsePosition(text: string): Vec3 {
  const [x = NaN, y = NaN, z = NaN, ...rest] = text.split(',').map(toNumber)
  if (rest.length === 0 && Number.isFinite(x + y + z)) return [x, y, z]
  throw new InvalidArgumentError('Give three numbers as x,y,z, with points for decimals: 10,0,-2.5.')
}

export function parseRegion(text: string): number[] {
  const numbers = text.split(',').map(toNumber)
  if ([4, 6].includes(numbers.length) && numbers.every(Number.isFinite)) return numbers
  throw new InvalidArgumentError(
    'Give two opposite corners, as four numbers along the ground or six with heights: -700,-4400,-400,-4100.',
  )
}

export function parsePositive(text: string): number {
  const value = toNumber(text)
  if (value > 0 && Number.isFinite(value)) return value
  throw new InvalidArgumentError('Give a number above 0, with a point for decimals.')
}

export function wholeNumberParser(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = toNumber(text)
    if (Number.isInteger(value) && value >= min && value <= max) return value
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`)
  }
}

export const countOption = (
  flags: string,
  help: string,
  limits: { min: number; max: number; default?: number },
): Option =>
  new Option(flags, help).argParser(wholeNumberParser(limits.min, limits.max)).default(limits.default)

export const jobsOption = (): Option =>
  countOption('--jobs <count>', 'how many workers to run on (default: one for each core)', {
    min: 1,
    max: 256,
  })

export const agentOption = (): Option =>
  new Option('--agent <id>', "the agent profile (default: the project's first)")

export const examples = (...lines: string[]): string =>
  `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  drover ${line}`).join('\n')}`
