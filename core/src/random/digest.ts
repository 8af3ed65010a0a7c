// A fast 64-bit hash in two 32-bit lanes. It tells contents apart; it is no defence against forgery.

export function stirLow(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x85ebca6b)
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) + 0x9e3779b9
}

export function stirHigh(hash: number, word: number): number {
  const mixed = Math.imul(hash + word, 0x27d4eb2f)
  return Math.imul(mixed ^ (mixed >>> 13), 0x165667b1) ^ (mixed >>> 16)
}

export type Digest = readonly [low: number, high: number]

export function digestOf(words: ArrayLike<number>, [low, high]: Digest = [1, 1]): Digest {
  for (let at = 0; at < words.length; at++) {
    low = stirLow(low, words[at]!) | 0
    high = stirHigh(high, words[at]!)
  }
  return [low, high]
}

const HEX_OF_BYTE = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'))

const hexOfLane = (lane: number): string =>
  HEX_OF_BYTE[lane >>> 24]! +
  HEX_OF_BYTE[(lane >>> 16) & 255]! +
  HEX_OF_BYTE[(lane >>> 8) & 255]! +
  HEX_OF_BYTE[lane & 255]!

export const hexOf = ([low, high]: Digest): string => hexOfLane(low) + hexOfLane(high)
