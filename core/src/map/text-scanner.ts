import { decodeText, encodeText } from '../settings/index.ts'

const [TAB, LINE_FEED, RETURN, SPACE, HASH, PLUS, COMMA, MINUS, POINT, SLASH, ZERO, BACKSLASH] = [
  9, 10, 13, 32, 35, 43, 44, 45, 46, 47, 48, 92,
]
const END = -1

/** Up to this many digits, an integer divided by a power of ten is the nearest double, exactly as `Number` gives. */
const EXACT_DIGITS = 15
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`))

/**
 * Reads words and numbers, line by line, straight from the bytes: a large map is too long for one string.
 * Any line end will do, `#` starts a comment, and a backslash joins a line to the next.
 */
export class TextScanner {
  /** Counted from 1. */
  line = 1
  readonly #bytes: Uint8Array
  #at: number
  #wordStart = 0

  constructor(bytes: Uint8Array) {
    const isUtf16 = bytes[0] === 0xff || bytes[0] === 0xfe || bytes[0] === 0 || bytes[1] === 0
    this.#bytes = isUtf16 ? encodeText(decodeText(bytes)) : bytes
    this.#at = this.#bytes[0] === 0xef && this.#bytes[1] === 0xbb ? 3 : 0
  }

  /** The word last read, for a message. */
  get word(): string {
    return decodeText(this.#bytes.subarray(this.#wordStart, Math.min(this.#at, this.#wordStart + 40)))
  }

  /** Moves to the next word on this line, and says whether there is one. */
  hasWord(): boolean {
    for (;;) {
      const byte = this.#peek()
      if (byte === SPACE || byte === TAB) this.#at++
      else if (this.#isContinuation()) this.nextLine()
      else return byte !== END && byte !== HASH && byte !== LINE_FEED && byte !== RETURN
    }
  }

  /** Skips the rest of this line, and says whether another follows. */
  nextLine(): boolean {
    let byte = this.#peek()
    while (byte !== END && byte !== LINE_FEED && byte !== RETURN) byte = this.#advance()
    if (byte === END) return false
    if (this.#advance() === LINE_FEED && byte === RETURN) this.#at++
    this.line++
    return true
  }

  /** Reads a word. If it is one letter long, gives that letter in lower case. */
  readLetter(): string | undefined {
    this.#wordStart = this.#at
    this.#finishWord()
    return this.#at - this.#wordStart === 1
      ? String.fromCharCode(this.#bytes[this.#wordStart]! | 32)
      : undefined
  }

  /** Reads a word as a number, with a point or a comma for decimals. Gives NaN for anything else. */
  readNumber(): number {
    const sign = this.#readSign()
    let [mantissa, digits, pointAfter] = [0, 0, -1]
    for (let byte = this.#peek(); ; byte = this.#advance()) {
      if (isDigit(byte)) {
        mantissa = mantissa * 10 + (byte - ZERO)
        digits++
      } else if ((byte === POINT || byte === COMMA) && pointAfter < 0) pointAfter = digits
      else break
    }
    if (this.#isWordEnd() && digits > 0 && digits <= EXACT_DIGITS) {
      return (sign * mantissa) / POWERS_OF_TEN[pointAfter < 0 ? 0 : digits - pointAfter]!
    }

    this.#finishWord()
    const text = decodeText(this.#bytes.subarray(this.#wordStart, this.#at)).replace(',', '.')
    return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN
  }

  /** Reads a word such as `7` or `7/2/5`, and gives the whole number before any slash, or NaN. */
  readLeadingInteger(): number {
    const sign = this.#readSign()
    const digitsStart = this.#at
    let value = 0
    for (let byte = this.#peek(); isDigit(byte); byte = this.#advance()) value = value * 10 + (byte - ZERO)
    const isWhole = this.#at > digitsStart && (this.#peek() === SLASH || this.#isWordEnd())
    this.#finishWord()
    return isWhole ? sign * value : NaN
  }

  #readSign(): number {
    this.#wordStart = this.#at
    const byte = this.#peek()
    if (byte === MINUS || byte === PLUS) this.#at++
    return byte === MINUS ? -1 : 1
  }

  #finishWord(): void {
    while (!this.#isWordEnd()) this.#at++
  }

  #isWordEnd(): boolean {
    const byte = this.#peek()
    if (byte > HASH) return this.#isContinuation()
    return (
      byte === SPACE || byte === LINE_FEED || byte === RETURN || byte === TAB || byte === HASH || byte === END
    )
  }

  #isContinuation(): boolean {
    if (this.#peek() !== BACKSLASH) return false
    let after = this.#at + 1
    while (this.#bytes[after] === SPACE || this.#bytes[after] === TAB) after++
    return this.#bytes[after] === LINE_FEED || this.#bytes[after] === RETURN
  }

  #peek(): number {
    return this.#at < this.#bytes.length ? this.#bytes[this.#at]! : END
  }

  #advance(): number {
    this.#at++
    return this.#peek()
  }
}

const isDigit = (byte: number): boolean => byte >= ZERO && byte <= ZERO + 9
