// The code never crosses the socket. Each side proves that it has it, so a program that takes the studio's port while
// the studio is away learns nothing, and cannot tune the game.
import { DroverError } from '../../problems/index.ts'

/** Web Crypto, which Node and browsers share. A page that is not a secure context has no `subtle`. */
declare const crypto: {
  getRandomValues(bytes: Uint8Array): Uint8Array
  readonly subtle?: {
    importKey(
      format: 'raw',
      key: Uint8Array,
      use: object,
      extractable: false,
      uses: ['sign'],
    ): Promise<object>
    sign(algorithm: 'HMAC', key: object, data: Uint8Array): Promise<ArrayBuffer>
  }
}

/** 80 bits cannot be guessed, even offline, so wrong tries need no lockout that a stranger could set off. */
const SECRET_BYTES = 10
/** Above the ports that browsers refuse, and below those that systems hand out to outgoing connections. */
const PORTS = { least: 20_000, count: 12_000 }
const CODE = /^(\d{5})(-[\da-f]{4}){5}$/

/** A code starts with its port, so that it is all a game needs, and several studios can listen at once. */
export interface Pairing {
  readonly code: string
  readonly port: number
}

const hexOf = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')

export const randomHex = (bytes = 16): string => hexOf(crypto.getRandomValues(new Uint8Array(bytes)))

export function newPairing(): Pairing {
  const port = PORTS.least + (parseInt(randomHex(4), 16) % PORTS.count)
  return { port, code: [port, ...randomHex(SECRET_BYTES).match(/.{4}/g)!].join('-') }
}

export function parsePairing(typed: unknown): Pairing {
  const code = String(typed).trim().toLowerCase()
  const port = Number(CODE.exec(code)?.[1])
  if (port >= PORTS.least && port < PORTS.least + PORTS.count) return { code, port }
  throw new DroverError({
    code: 'bad-pairing-code',
    message: 'That is not a pairing code, which looks like 24817-9f3a-07bc-55e1-d2a8-6c40.',
    remedy: "Copy the whole code from the studio's Run > Live link, or from `drover live`.",
  })
}

export function requireCrypto(): void {
  if (crypto.subtle) return
  throw new DroverError({
    code: 'insecure-page',
    message: 'The live link needs Web Crypto, which a browser keeps from this page.',
    remedy: 'Open the game at http://localhost.',
  })
}

/** What one side says to show that it has the code. It is good for one connection, and for that side alone. */
export async function proofOf(
  side: 'game' | 'studio',
  { code }: Pairing,
  nonces: { readonly game: string; readonly studio: string },
): Promise<string> {
  const [subtle, encoder] = [crypto.subtle!, new TextEncoder()]
  const hmac = { name: 'HMAC', hash: 'SHA-256' }
  const key = await subtle.importKey('raw', encoder.encode(code), hmac, false, ['sign'])
  const said = encoder.encode(`${side} ${nonces.game} ${nonces.studio}`)
  return hexOf(new Uint8Array(await subtle.sign('HMAC', key, said)))
}
