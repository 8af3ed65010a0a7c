// What a game and the studio say to each other, as JSON in WebSocket text messages:
// challenge → hello → welcome, and then records and tunings in any order.
import { z } from 'zod'

export const PROTOCOL_VERSION = 1
export const LOOPBACK = '127.0.0.1'

/** Of one message, either way. */
export const MOST_MESSAGE_BYTES = 1_000_000
/** Escaped for JSON and encoded, a character of a record takes three bytes at most. */
export const MOST_BATCH_CHARACTERS = 250_000
export const MOST_REFUSAL_CHARACTERS = 1000

/** Why a side hangs up, as WebSocket close codes. */
export const HANG_UPS = { 'wrong-code': 4001, busy: 4002, incompatible: 4003 } as const

const hex = (bytes: number) => z.string().regex(new RegExp(`^[\\da-f]{${2 * bytes}}$`))
const [nonce, proof] = [hex(16), hex(32)]

const batch = z.object({
  /** Whole lines of a trace. */
  text: z.string().max(MOST_BATCH_CHARACTERS),
  /** Set when the text starts with the whole present, after a gap. It names the run: one clock, from its start. */
  opensRun: nonce.optional(),
})

export const gameMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), nonce, proof }),
  batch.extend({ type: z.literal('records') }),
  z.object({
    type: z.literal('tuned'),
    serial: z.int(),
    refusal: z.string().max(MOST_REFUSAL_CHARACTERS).optional(),
  }),
])

export const studioMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('challenge'), version: z.literal(PROTOCOL_VERSION), nonce }),
  z.object({ type: z.literal('welcome'), proof }),
  z.object({ type: z.literal('tuning'), serial: z.int(), tuning: z.looseObject({}) }),
])

export type RecordBatch = z.output<typeof batch>
export type GameMessage = z.output<typeof gameMessage>
export type StudioMessage = z.output<typeof studioMessage>

/** Undefined for anything that the protocol does not have. */
export function readMessage<Message>(schema: z.ZodType<Message>, data: unknown): Message | undefined {
  if (typeof data !== 'string' || data.length > MOST_MESSAGE_BYTES) return undefined
  try {
    return schema.safeParse(JSON.parse(data)).data
  } catch {
    return undefined
  }
}

/** What is known of the game at the other end of a link. */
export interface LinkState {
  readonly isConnected: boolean
  /** What became of the latest tuning. */
  readonly tuning: 'sent' | 'applied' | { readonly refusal: string } | undefined
  /** Who was last turned away and why, as a sentence. It is forgotten when a game pairs. */
  readonly turnedAway: string | undefined
}

/** All that has happened on a link since it was last asked. */
export interface LinkNews extends LinkState {
  readonly batches: readonly RecordBatch[]
}
