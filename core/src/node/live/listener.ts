// Who gets as far as being a live link's game: a program on this machine that proves it has the pairing code.
import { timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketServer, type RawData, type WebSocket } from 'ws'
import { DroverError } from '../../problems/index.ts'
import {
  gameMessage,
  HANG_UPS,
  LOOPBACK,
  MOST_MESSAGE_BYTES,
  proofOf,
  PROTOCOL_VERSION,
  randomHex,
  readMessage,
  type GameMessage,
  type Pairing,
  type StudioMessage,
} from '../../runtime/live/index.ts'

const MOST_CONNECTIONS = 8
/** A connection that has not paired by then is cut, whatever it is doing. */
const PAIRING_MS = 5000
const LOCAL_HOST = /^(127\.0\.0\.1|\[::1\]|(.+\.)?localhost)$/
const MOST_ORIGIN_CHARACTERS = 100

interface Visitors {
  /** Gives whether there is room for the game. If so it is welcomed by `welcome`, and is the caller's. */
  onPaired(socket: WebSocket, welcome: StudioMessage): boolean
  onTurnedAway(why: string): void
}

export const messageIn = (data: RawData, isBinary: boolean): GameMessage | undefined =>
  isBinary ? undefined : readMessage(gameMessage, (data as Buffer).toString())

/**
 * Any page in the user's browser may call on a loopback port, and the browser says which it is. A program names no
 * origin, and a packaged game has a scheme of its own. `null` is what any site's sandboxed frame says.
 */
function isLocal(origin: string | undefined): boolean {
  if (origin === undefined) return true
  if (!URL.canParse(origin)) return false
  const { protocol, hostname } = new URL(origin)
  return !['http:', 'https:'].includes(protocol) || LOCAL_HOST.test(hostname)
}

/** Listens on loopback. Gives the function that stops it, and cuts every connection. */
export async function startListening(pairing: Pairing, visitors: Visitors): Promise<() => Promise<void>> {
  const deadlines = new Map<Duplex, NodeJS.Timeout>()
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_MESSAGE_BYTES, autoPong: false })
  const server = createServer(({ socket }) => socket.destroy())
  server.maxConnections = MOST_CONNECTIONS

  server.on('connection', (connection) => {
    deadlines.set(
      connection,
      setTimeout(() => connection.destroy(), PAIRING_MS),
    )
    connection.on('close', () => {
      clearTimeout(deadlines.get(connection))
      deadlines.delete(connection)
    })
  })
  server.on('upgrade', (request, connection, head) => {
    const { origin } = request.headers
    if (isLocal(origin)) {
      sockets.handleUpgrade(request, connection, head, (socket) =>
        challenge(socket, pairing, visitors, () => clearTimeout(deadlines.get(connection))),
      )
      return
    }
    connection.destroy()
    const page = origin!.slice(0, MOST_ORIGIN_CHARACTERS)
    visitors.onTurnedAway(`A web page from ${page} was turned away. Open the game at http://localhost.`)
  })

  await listen(server, pairing.port)
  // The system may fail to accept a connection, which costs that connection alone.
  server.on('error', () => undefined)
  return async () => {
    const closed = new Promise((resolve) => server.close(resolve))
    for (const connection of deadlines.keys()) connection.destroy()
    await closed
  }
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening')
  } catch (error) {
    // Windows says EACCES of a port that it has set aside.
    if (!['EADDRINUSE', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error
    throw new DroverError({
      code: 'port-taken',
      message: `Port ${port}, with which the pairing code starts, is in use.`,
      remedy: 'Close the program that has it, or take a new code.',
    })
  }
}

/** Each connection has one try. */
function challenge(socket: WebSocket, pairing: Pairing, visitors: Visitors, onKept: () => void): void {
  const studio = randomHex()
  function turnAway(reason: keyof typeof HANG_UPS, why: string): void {
    socket.close(HANG_UPS[reason])
    visitors.onTurnedAway(why)
  }

  async function check(hello: GameMessage | undefined): Promise<void> {
    if (hello?.type !== 'hello') {
      turnAway('incompatible', 'A program that does not speak the live link was turned away.')
      return
    }
    const nonces = { game: hello.nonce, studio }
    const [expected, proof] = await Promise.all([
      proofOf('game', pairing, nonces),
      proofOf('studio', pairing, nonces),
    ])
    if (socket.readyState !== socket.OPEN) return
    if (!timingSafeEqual(Buffer.from(hello.proof), Buffer.from(expected)))
      turnAway('wrong-code', 'A game with another pairing code was turned away. Give it this one.')
    else if (visitors.onPaired(socket, { type: 'welcome', proof })) onKept()
    else turnAway('busy', 'A second game was turned away. It is let in when the first one leaves.')
  }

  // `ws` closes a socket after its error, such as a message that is too large.
  socket.on('error', () => undefined)
  socket.once('message', (data, isBinary) => void check(messageIn(data, isBinary)))
  socket.send(JSON.stringify({ type: 'challenge', version: PROTOCOL_VERSION, nonce: studio }))
}
