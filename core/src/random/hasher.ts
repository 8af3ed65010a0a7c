/** A 64-bit hash of text that arrives in pieces. It uses only 32-bit integer arithmetic, so every runtime agrees. */
export class Hasher {
  #low = 0x2545f491
  #high = 0x6c078965

  add(text: string): this {
    let [low, high] = [this.#low, this.#high]
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index)
      low = Math.imul(low ^ code, 0x9e3779b1)
      low ^= low >>> 15
      high = (Math.imul(high ^ code, 0x85ebca77) + low) | 0
      high ^= high >>> 13
    }
    this.#low = low
    this.#high = high
    return this
  }

  /** The `index`th of any number of unrelated 32-bit words that the text so far decides. */
  word(index: number): number {
    return scramble(scramble(this.#low + Math.imul(index, 0x9e3779b9)) ^ this.#high)
  }

  hex(): string {
    return [0, 1].map((index) => this.word(index).toString(16).padStart(8, '0')).join('')
  }
}

/** Lets every bit of the input reach every bit of the output. */
function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35)
  return (mixed ^ (mixed >>> 16)) >>> 0
}
