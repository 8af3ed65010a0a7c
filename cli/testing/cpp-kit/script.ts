// Orders for cpp-kit/tests/replay.cpp, each with the answer that the TypeScript core gives.
import type { Tuning, Vec3 } from '@drover/core'
import { exporterOf, type ExportInput } from '@drover/core/internal/exporters'
import { AXES, type World } from '@drover/core/internal/space'
import { execute } from './compiler.ts'

type Word = string | number | boolean | undefined | readonly Word[]

const lineOf = (words: readonly Word[]): string =>
  words
    .flat(Infinity as 1)
    .map((word) => (typeof word === 'boolean' ? Number(word) : (word ?? '-')))
    .join(' ')

const bits = new DataView(new ArrayBuffer(8))

/** A double is answered as its bits, so that a difference in the last one shows. */
export function real(value: number | Vec3 | undefined): Word {
  if (typeof value !== 'number') return value?.map(real)
  bits.setFloat64(0, value + 0)
  return `#${bits.getBigUint64(0).toString(16)}`
}

export function fromReal(word: string): number {
  bits.setBigUint64(0, BigInt(word.replace('#', '0x')))
  return bits.getFloat64(0)
}

export const bytes = (text: string): Word => [Buffer.byteLength(text), text]
export const ifAny = (point: Vec3 | undefined): Word => (point ? [true, point] : false)
export const worldOf = ({ axes, worldUnitsPerYard }: World): Word => [AXES.indexOf(axes), worldUnitsPerYard]

export async function confOf(tuning: Tuning): Promise<string> {
  const input = { fileName: 'drover.conf', tuning: () => tuning, allowBrokenRules: true }
  return (await exporterOf('conf').export(input as ExportInput))['drover.conf'] as string
}

export class Script {
  readonly orders: string[] = []
  readonly expected: string[] = []
  #said: Word[] = []

  /** Adds to the answer to the next order. */
  say(...words: Word[]): void {
    this.#said.push(words)
  }

  /** Gives the order's index. */
  order(...words: Word[]): number {
    this.expected.push(lineOf(this.#said))
    this.#said = []
    return this.orders.push(lineOf(words)) - 1
  }

  /** The program's answer to each order. */
  async play(program: string): Promise<string[]> {
    const output = await execute(program, [], { input: `${this.orders.join('\n')}\n` })
    return output.split('\n').map((line) => line.trimEnd())
  }

  /** The first order that is answered otherwise, with those that led up to it. */
  differenceIn(answers: readonly string[]): object | undefined {
    const at = this.expected.findIndex((expected, index) => answers[index] !== expected)
    if (at < 0) return undefined
    const orders = this.orders.slice(Math.max(0, at - 20), at + 1).map((order) => order.slice(0, 200))
    return { orders, typescript: this.expected[at], cpp: answers[at] }
  }
}
