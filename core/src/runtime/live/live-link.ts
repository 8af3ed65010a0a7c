import { DroverError, messageOf } from '../../problems/index.ts'
import type { TraceRecorder } from '../recorder/index.ts'
import { parseTuning, type Tuning } from '../tuning/index.ts'
import { MOST_WAITING, Outbox } from './outbox.ts'
import { parsePairing, proofOf, randomHex, requireCrypto, type Pairing } from './pairing.ts'
import {
  HANG_UPS,
  LOOPBACK,
  MOST_REFUSAL_CHARACTERS,
  readMessage,
  studioMessage,
  type GameMessage,
  type StudioMessage,
} from './protocol.ts'

declare function setTimeout(run: () => void, ms: number): unknown
declare function clearTimeout(timer: unknown): void

/**
 * The part of a WebSocket that the link uses. A browser's has it, and so has that of the package `ws`.
 * @example
 * const isDrained = (socket: LiveSocket) => socket.bufferedAmount === 0
 */
export interface LiveSocket {
  readonly bufferedAmount: number
  send(text: string): void
  close(): void
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void
  addEventListener(type: 'close', listener: (event: { readonly code: number }) => void): void
  addEventListener(type: 'error', listener: () => void): void
}

/**
 * How a link stands. In every state but `connected` and `closed` it keeps trying. `busy` means that the studio has
 * another game, and `incompatible` that it is of another release.
 * @example
 * const isLit = (status: LiveStatus) => status === 'connected'
 */
export type LiveStatus = 'waiting' | 'connected' | 'wrong-code' | 'busy' | 'incompatible' | 'closed'

/**
 * What a link is made of.
 * @example
 * new LiveLink({ code, recorder, onTuning: (edited) => crowd.setTuning(edited), onStatus: showStatus })
 */
export interface LiveLinkOptions {
  /** The pairing code that the studio shows. */
  readonly code: string
  /** Whatever it records is sent. */
  readonly recorder: TraceRecorder
  /** Gets the studio's tuning on pairing, and after each edit. If it throws, the studio shows why. */
  readonly onTuning: (tuning: Tuning) => void
  readonly onStatus?: (status: LiveStatus) => void
  /** For Node 20, which has none of its own: that of the package `ws`. */
  readonly WebSocket?: new (url: string) => LiveSocket
}

const SEND_EVERY_MS = 25
const RETRY_MS = 1000
/** Whatever holds the port and says nothing must not hold the link too. */
const PAIRING_MS = 10_000

/**
 * Joins a running game to the studio on the same machine. It never waits for the studio, keeps little for one that is
 * slow, and pairs again by itself.
 * @example
 * const recorder = new TraceRecorder()
 * crowd.record(recorder)
 * const link = new LiveLink({ code, recorder, onTuning: (edited) => crowd.setTuning(edited) })
 */
export class LiveLink {
  readonly #options: LiveLinkOptions
  readonly #pairing: Pairing
  readonly #WebSocket: new (url: string) => LiveSocket
  readonly #outbox: Outbox
  readonly #stopListening: () => void
  #status: LiveStatus = 'waiting'
  #run = randomHex()
  #socket: LiveSocket | undefined
  /** The one thing that is due: the next try, the end of patience, or the next send. */
  #timer: unknown

  constructor(options: LiveLinkOptions) {
    this.#options = options
    this.#pairing = parsePairing(options.code)
    this.#WebSocket = options.WebSocket ?? ownWebSocket()
    requireCrypto()
    this.#outbox = new Outbox(options.recorder)
    this.#connect()
    this.#stopListening = options.recorder.listen({
      onLine: (line) => this.#outbox.add(line),
      onClear: () => {
        this.#run = randomHex()
        this.#outbox.drop()
      },
    })
  }

  get status(): LiveStatus {
    return this.#status
  }

  /** Ends the link for good. The game keeps the tuning that it has. A program for Node cannot exit before this. */
  close(): void {
    if (this.#status === 'connected') this.#sendRecords()
    this.#stopListening()
    this.#hangUp('closed')
  }

  #connect(): void {
    const socket = (this.#socket = new this.#WebSocket(`ws://${LOOPBACK}:${this.#pairing.port}`))
    let expectedProof: string | undefined

    const hear = async (message: StudioMessage | undefined): Promise<void> => {
      const isPaired = this.#status === 'connected'
      if (message?.type === 'tuning' && isPaired) this.#tune(message)
      else if (message?.type === 'challenge' && expectedProof === undefined) {
        const nonces = { game: randomHex(), studio: message.nonce }
        expectedProof = ''
        const proof = await proofOf('game', this.#pairing, nonces)
        expectedProof = await proofOf('studio', this.#pairing, nonces)
        if (socket === this.#socket) this.#send({ type: 'hello', nonce: nonces.game, proof })
      } else if (message?.type !== 'welcome') this.#hangUp('incompatible')
      else if (message.proof !== expectedProof) this.#hangUp('wrong-code')
      else {
        this.#sendRecords()
        this.#show('connected')
      }
    }

    socket.addEventListener('message', ({ data }) => {
      if (socket === this.#socket) void hear(readMessage(studioMessage, data))
    })
    socket.addEventListener('close', ({ code }) => {
      const reasons = Object.keys(HANG_UPS) as (keyof typeof HANG_UPS)[]
      if (socket === this.#socket) this.#hangUp(reasons.find((each) => HANG_UPS[each] === code) ?? 'waiting')
    })
    // Node's own WebSocket tells of a refused connection with no `close`.
    socket.addEventListener('error', () => socket === this.#socket && this.#hangUp('waiting'))
    this.#after(PAIRING_MS, () => this.#hangUp('waiting'))
  }

  #hangUp(status: LiveStatus): void {
    const socket = this.#socket
    this.#socket = undefined
    socket?.close()
    this.#outbox.drop()
    if (status === 'closed') clearTimeout(this.#timer)
    else this.#after(RETRY_MS, () => this.#connect())
    this.#show(status)
  }

  /** It runs between the game's frames, so the present that follows a gap is never that of half a tick. */
  #sendRecords(): void {
    if (this.#socket!.bufferedAmount < MOST_WAITING)
      for (const batch of this.#outbox.take(this.#run)) this.#send({ type: 'records', ...batch })
    this.#after(SEND_EVERY_MS, () => this.#sendRecords())
  }

  #tune({ serial, tuning }: StudioMessage & { type: 'tuning' }): void {
    let refusal: string | undefined
    try {
      this.#options.onTuning(parseTuning(tuning))
    } catch (error) {
      refusal = messageOf(error).slice(0, MOST_REFUSAL_CHARACTERS)
    }
    this.#send({ type: 'tuned', serial, refusal })
  }

  #send(message: GameMessage): void {
    this.#socket?.send(JSON.stringify(message))
  }

  #after(ms: number, run: () => void): void {
    clearTimeout(this.#timer)
    this.#timer = setTimeout(run, ms)
  }

  #show(status: LiveStatus): void {
    if (status === this.#status) return
    this.#status = status
    this.#options.onStatus?.(status)
  }
}

function ownWebSocket(): new (url: string) => LiveSocket {
  const { WebSocket } = globalThis as Pick<LiveLinkOptions, 'WebSocket'>
  if (WebSocket) return WebSocket
  throw new DroverError({
    code: 'no-websocket',
    message: 'The live link needs a WebSocket, and this runtime has none.',
    remedy:
      "Use Node 22 or later, or give the link the option WebSocket, from: import { WebSocket } from 'ws'",
  })
}
