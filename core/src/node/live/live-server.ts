import { setTimeout as sleep } from 'node:timers/promises'
import type { WebSocket } from 'ws'
import { DroverError } from '../../problems/index.ts'
import {
  newPairing,
  parsePairing,
  type GameMessage,
  type LinkNews,
  type LinkState,
  type Pairing,
  type RecordBatch,
  type StudioMessage,
} from '../../runtime/live/index.ts'
import { checkRules, parseTuning, type Tuning } from '../../runtime/tuning/index.ts'
import { messageIn, startListening } from './listener.ts'

/** News is handed over no more often than this, and between two handovers only so much is read from the game. */
const NEWS_EVERY_MS = 25
const MOST_UNTAKEN_BYTES = 500_000
/** What a message counts for at least, so that a flood of small ones is held back too. */
const LEAST_MESSAGE_BYTES = 1000
const PORT_TRIES = 10

/**
 * The studio's end of a live link, for one game at a time. Its owner asks for the `next` news when it is ready for more.
 * Until then the game is not read, and it is the game that drops what it cannot send.
 */
export class LiveServer {
  readonly code: string
  #state: LinkState = { isConnected: false, tuning: undefined, turnedAway: undefined }
  #game: WebSocket | undefined
  #batches: RecordBatch[] = []
  #untakenBytes = 0
  #hasNews = true
  #announce: (() => void) | undefined
  #latest: { readonly serial: number; readonly tuning: Tuning } | undefined
  /** The serial of the tuning that the game has yet to answer. */
  #awaited: number | undefined
  #stopListening: (() => Promise<void>) | undefined

  private constructor({ code }: Pairing) {
    this.code = code
  }

  /** Listens under the code of an earlier time, so that its game comes back, or else under a new one. */
  static async open(code?: string): Promise<LiveServer> {
    for (let tries = 1; ; tries++) {
      const pairing = code === undefined ? newPairing() : parsePairing(code)
      const server = new LiveServer(pairing)
      try {
        server.#stopListening = await startListening(pairing, {
          onPaired: (socket, welcome) => server.#admit(socket, welcome),
          onTurnedAway: (turnedAway) => server.#update({ turnedAway }),
        })
        return server
      } catch (error) {
        if (code !== undefined || tries === PORT_TRIES || !(error instanceof DroverError)) throw error
      }
    }
  }

  /**
   * For this game and any later one, though a slow game gets only the latest. A tuning that an export would refuse
   * throws a `DroverError`, and is not sent.
   */
  setTuning(given: object): void {
    const tuning = parseTuning(given)
    const broken = checkRules(tuning).filter(({ severity }) => severity === 'error')
    if (broken.length > 0) throw new DroverError(broken)
    this.#latest = { tuning, serial: (this.#latest?.serial ?? 0) + 1 }
    if (this.#awaited === undefined) this.#sendTuning()
  }

  /** Waits until there is something new. Undefined once the server is closed. One caller at a time may wait. */
  async next(): Promise<LinkNews | undefined> {
    await sleep(NEWS_EVERY_MS)
    if (!this.#hasNews && this.#stopListening)
      await new Promise<void>((resolve) => (this.#announce = resolve))
    if (!this.#stopListening) return undefined
    const batches = this.#batches
    this.#batches = []
    this.#untakenBytes = 0
    this.#hasNews = false
    this.#game?.resume()
    return { ...this.#state, batches }
  }

  async close(): Promise<void> {
    const stopListening = this.#stopListening
    this.#stopListening = undefined
    this.#announce?.()
    await stopListening?.()
  }

  #admit(game: WebSocket, welcome: StudioMessage): boolean {
    if (this.#game) return false
    this.#game = game
    game.on('message', (data, isBinary) => {
      if (game.readyState !== game.OPEN) return
      this.#count((data as Buffer).length)
      this.#hear(messageIn(data, isBinary))
    })
    game.on('error', () => this.#cutOff())
    game.on('close', () => {
      this.#game = this.#awaited = undefined
      this.#update({ isConnected: false, tuning: undefined })
    })
    game.send(JSON.stringify(welcome))
    this.#update({ isConnected: true, turnedAway: undefined })
    this.#count(0)
    this.#sendTuning()
    return true
  }

  #count(bytes: number): void {
    this.#untakenBytes += Math.max(LEAST_MESSAGE_BYTES, bytes)
    if (this.#untakenBytes > MOST_UNTAKEN_BYTES) this.#game?.pause()
    this.#update({})
  }

  #hear(message: GameMessage | undefined): void {
    if (message?.type === 'records') this.#batches.push({ text: message.text, opensRun: message.opensRun })
    else if (message?.type !== 'tuned' || message.serial !== this.#awaited) this.#cutOff()
    else if (message.serial !== this.#latest!.serial) this.#sendTuning()
    else {
      this.#awaited = undefined
      this.#update({ tuning: message.refusal === undefined ? 'applied' : { refusal: message.refusal } })
    }
  }

  #sendTuning(): void {
    if (!this.#game || !this.#latest) return
    this.#awaited = this.#latest.serial
    this.#game.send(JSON.stringify({ type: 'tuning', ...this.#latest } satisfies StudioMessage))
    this.#update({ tuning: 'sent' })
  }

  #cutOff(): void {
    this.#game?.terminate()
    this.#update({ turnedAway: 'The game was cut off: it sent a message that is too large, or malformed.' })
  }

  #update(change: Partial<LinkState>): void {
    this.#state = { ...this.#state, ...change }
    this.#hasNews = true
    this.#announce?.()
  }
}
