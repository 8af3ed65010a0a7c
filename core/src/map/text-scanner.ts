import { decodeText, encodeText, isUtf16 } from '../text/index.ts'
import { MOST_TEXT_BYTES, requireFileSize } from './limits.ts'
import { damagedMap } from './map-mesh.ts'

const [TAB, LINE_FEED, RETURN, SPACE, HASH, PLUS, COMMA, MINUS, POINT, SLASH, ZERO, BACKSLASH] = [
  9, 10, 13, 32, 35, 43, 44, 45, 46, 47, 48, 92,
]
const END = -1
const LONGEST_WORD_BYTES = 400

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
    if (isUtf16(bytes)) requireFileSize(bytes.length, undefined, MOST_TEXT_BYTES)
    this.#bytes = isUtf16(bytes) ? encodeText(decodeText(bytes)) : bytes
    this.#at = this.#bytes[0] === 0xef && this.#bytes[1] === 0xbb ? 3 : 0
  }

  /** The word last read, for a message. */
  get word(): string {
    return decodeText(this.#bytes.subarray(this.#wordStart, Math.min(this.#at, this.#wordStart + 40)))
  }

  /** How many bytes have been read. */
  get offset(): number {
    return this.#at
  }

  /** An error at this line. */
  fault(message: string): Error {
    return damagedMap(undefined, message, this.line)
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
    const byte = this.#finishLine()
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

  /** Reads a word of ASCII, and gives it in lower case. */
  readKeyword(): string {
    this.#wordStart = this.#at
    this.#finishWord()
    const end = Math.min(this.#at, this.#wordStart + LONGEST_WORD_BYTES)
    let word = ''
    for (let at = this.#wordStart; at < end; at++) word += String.fromCharCode(this.#bytes[at]!)
    return word.toLowerCase()
  }

  /** Reads to the end of the line, as a name that may hold spaces and `#`. */
  readRest(): string {
    const start = this.#at
    this.#finishLine()
    return decodeText(this.#bytes.subarray(start, Math.min(this.#at, start + LONGEST_WORD_BYTES))).trim()
  }

  /** Reads the next word on this line, which must be a finite number. */
  readCoordinate(): number {
    if (!this.hasWord()) throw this.fault('This vertex has fewer than three coordinates.')
    const value = this.readNumber()
    if (!Number.isFinite(value)) throw this.fault(`"${this.word}" is not a finite number.`)
    return value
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
    if (this.#at - this.#wordStart > LONGEST_WORD_BYTES) return NaN
    this.#at = this.#wordStart
    const text = this.readKeyword().replace(',', '.')
    return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(text) ? Number(text) : NaN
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

  /** Gives the byte that ends the line. */
  #finishLine(): number {
    let byte = this.#peek()
    while (byte !== END && byte !== LINE_FEED && byte !== RETURN) byte = this.#advance()
    return byte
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
