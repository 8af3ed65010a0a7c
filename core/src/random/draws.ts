import { Hasher } from './hasher.ts'

/** Each call gives the next number from `min` up to `max`, evenly spread. */
export type Draw = (min: number, max: number) => number

/** Numbers that depend on `keys` alone. There is no shared stream, so no draw can disturb another. */
export function drawsFor(...keys: readonly (string | number)[]): Draw {
  const hasher = new Hasher().add(keys.join('\0'))
  let index = 0
  return (min, max) => min + (max - min) * (hasher.word(index++) / 2 ** 32)
}
