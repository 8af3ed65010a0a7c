// A real server on loopback, with the real client, and with a hand-made one for what the real one never says.
import { once } from 'node:events'
import { connect } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'
import { TraceRecorder } from '../../index.ts'
import { LiveLink } from '../../live.ts'
import { parsePairing, proofOf, randomHex } from '../../runtime/live/index.ts'
import { LiveServer } from './live-server.ts'

const PATIENCE = { timeout: 20_000, interval: 10 }
const until = (read) => expect.poll(read, PATIENCE)
const portOf = ({ code }) => parsePairing(code).port
const otherCode = ({ code }) => code.replace(/.$/, (digit) => (digit === '0' ? '1' : '0'))
const step = (atMs, actor = 'guard') => ({ type: 'position', atMs, actor, position: [atMs / 100, 0, 0] })

async function serverOf(code?) {
  const server = await LiveServer.open(code)
  onTestFinished(() => server.close())
  return server
}

/** Takes a server's news as it comes. */
function studioOf(server) {
  const studio = { news: undefined, batches: [], text: () => studio.batches.map(({ text }) => text).join('') }
  void (async () => {
    for (let news; (news = await server.next()); studio.news = news) studio.batches.push(...news.batches)
  })()
  return studio
}

function gameOf(code, options = {}) {
  const [recorder, tunings] = [new TraceRecorder(), []]
  const link = new LiveLink({ code, recorder, WebSocket, onTuning: (each) => tunings.push(each), ...options })
  onTestFinished(() => link.close())
  return { recorder, link, tunings }
}

function caller(server, options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${portOf(server)}`, options)
  const heard = []
  socket.on('message', (data) => heard.push(JSON.parse(String(data))))
  socket.on('error', () => undefined)
  onTestFinished(() => socket.terminate())
  const closed = new Promise((resolve) => socket.on('close', resolve))
  return { socket, heard, closed, say: (message) => socket.send(JSON.stringify(message)) }
}

async function challenged(server, options = {}) {
  const made = caller(server, options)
  await until(() => made.heard[0]?.type).toBe('challenge')
  const nonces = { game: randomHex(), studio: made.heard[0].nonce }
  const proof = await proofOf('game', parsePairing(server.code), nonces)
  return { ...made, hello: { type: 'hello', nonce: nonces.game, proof } }
}

async function paired(server, options = {}) {
  const made = await challenged(server, options)
  made.say(made.hello)
  await until(() => made.heard[1]?.type).toBe('welcome')
  return made
}

describe('a game and a studio', () => {
  test('the studio gets the present and then each record, and the game gets each valid tuning', async () => {
    const server = await serverOf()
    const studio = studioOf(server)
    server.setTuning({ fear: { quietMaxYards: 50 } })
    const { recorder, link, tunings } = gameOf(` ${server.code.toUpperCase()}\n`)
    recorder.record(step(0))
    await until(() => studio.news?.tuning).toBe('applied')
    recorder.record(step(100))
    await until(studio.text).toBe(recorder.text())
    expect(link.status).toBe('connected')

    expect(() => server.setTuning({ fear: { quietMinYards: 60 } })).toThrow(/quietMaxYards/)
    expect(() => server.setTuning({ priorities: { BOSS_MECHANIC: 90 } })).toThrow(/BOSS_MECHANIC/)
    for (let yards = 51; yards <= 60; yards++) server.setTuning({ fear: { quietMaxYards: yards } })
    await until(() => tunings.map(({ fear }) => fear.quietMaxYards)).toEqual([50, 51, 60])
  })

  test('the studio hears why the game refused a tuning', async () => {
    const server = await serverOf()
    const studio = studioOf(server)
    server.setTuning({})
    const { link } = gameOf(server.code, { onTuning: () => JSON.parse('no') })
    await until(() => studio.news?.tuning).toEqual({ refusal: expect.stringContaining('JSON') })
    expect(link.status).toBe('connected')
  })

  test('the link comes back after the studio restarts, in the same run, and a cleared recorder starts another', async () => {
    const first = await serverOf()
    const before = studioOf(first)
    const { recorder, link } = gameOf(first.code)
    await until(() => before.batches.length).toBe(1)
    await first.close()
    await until(() => link.status).toBe('waiting')
    for (const atMs of [0, 100, 200]) recorder.record(step(atMs))

    const after = studioOf(await serverOf(first.code))
    await until(after.text).toBe(`${JSON.stringify(step(200))}\n`)
    expect(after.batches[0].opensRun).toBe(before.batches[0].opensRun)
    recorder.clear()
    await until(() => new Set(after.batches.map(({ opensRun }) => opensRun)).size).toBe(2)
  })

  test('a studio that takes nothing costs neither side more than a few megabytes, and then gets the present', async () => {
    const server = await serverOf()
    const sockets = []
    class Watched extends WebSocket {
      constructor(url) {
        super(url)
        sockets.push(this)
      }
    }
    const { recorder, link } = gameOf(server.code, { WebSocket: Watched })
    await until(() => link.status).toBe('connected')
    const actor = 'guard'.repeat(30)
    let atMs = 0
    // Some 30 MB, which is more than the system's own buffers take.
    for (let frame = 0; frame < 30; frame++, await sleep(30))
      for (let count = 0; count < 4500; count++) recorder.record(step(++atMs, actor))
    expect(sockets[0].bufferedAmount).toBeLessThan(5_000_000)

    const { batches } = await server.next()
    expect(batches.map(({ text }) => text).join('').length).toBeLessThan(1_000_000)
    const studio = studioOf(server)
    await until(() => studio.batches.at(-1)).toEqual({
      text: `${JSON.stringify(step(atMs, actor))}\n`,
      opensRun: batches[0].opensRun,
    })
    expect(sockets).toHaveLength(1)
  })

  test('a second game waits its turn', async () => {
    const server = await serverOf()
    const first = gameOf(server.code)
    await until(() => first.link.status).toBe('connected')
    const second = gameOf(server.code)
    await until(() => second.link.status).toBe('busy')
    first.link.close()
    await until(() => second.link.status).toBe('connected')
  })

  test('a mistyped code, a missing WebSocket and a port in use each say what to do', async () => {
    const server = await serverOf()
    expect(() => gameOf(server.code.slice(0, -1))).toThrow(/Copy the whole code/)
    vi.stubGlobal('WebSocket', undefined)
    onTestFinished(() => void vi.unstubAllGlobals())
    expect(() => gameOf(server.code, { WebSocket: undefined })).toThrow(/from 'ws'/)
    await expect(LiveServer.open(server.code)).rejects.toMatchObject({ code: 'port-taken' })
  })
})

describe('the guards', () => {
  test('a wrong code gets no tuning, and both sides say why', async () => {
    const server = await serverOf()
    const studio = studioOf(server)
    server.setTuning({})
    const { link, tunings } = gameOf(otherCode(server))
    await until(() => link.status).toBe('wrong-code')
    await until(() => studio.news?.turnedAway).toMatch(/another pairing code/)
    expect([tunings, studio.batches, studio.news.isConnected]).toEqual([[], [], false])
  })

  test('a proof is good for one connection, and records before it count for nothing', async () => {
    const server = await serverOf()
    const [first, second, third] = [
      await challenged(server),
      await challenged(server),
      await challenged(server),
    ]
    second.say(first.hello)
    third.say({ type: 'records', text: 'early\n' })
    expect([await second.closed, await third.closed]).toEqual([4001, 4003])
    expect(await server.next()).toMatchObject({ isConnected: false, batches: [] })
  })

  test('a game tells a program that lacks the code neither the code nor a record, and takes no tuning from it', async () => {
    const gone = await serverOf()
    await gone.close()
    const mock = new WebSocketServer({ host: '127.0.0.1', port: portOf(gone) })
    onTestFinished(() => mock.close())
    const heard = []
    mock.on('connection', (socket) => {
      socket.send(JSON.stringify({ type: 'challenge', version: 1, nonce: randomHex() }))
      socket.on('message', (data) => {
        heard.push(JSON.parse(String(data)))
        socket.send(JSON.stringify({ type: 'welcome', proof: heard[0].proof }))
        socket.send(JSON.stringify({ type: 'tuning', serial: 1, tuning: {} }))
      })
    })
    const { recorder, link, tunings } = gameOf(gone.code)
    recorder.record(step(0))
    await until(() => link.status).toBe('wrong-code')
    expect(tunings).toEqual([])
    expect(heard[0]).toEqual({ type: 'hello', nonce: expect.any(String), proof: expect.any(String) })
    expect(heard.filter(({ type }) => type !== 'hello')).toEqual([])
  })

  test.each(['https://example.com', 'http://localhost.example.com', 'null'])(
    'a page from %s hears nothing',
    async (origin) => {
      const server = await serverOf()
      const { heard, closed } = caller(server, { origin })
      await closed
      expect(heard).toEqual([])
      expect((await server.next()).turnedAway).toContain(origin)
    },
  )

  test.each(['http://localhost:5173', 'http://127.0.0.1:4173', 'file://', 'app://game'])(
    'a game at %s may pair',
    async (origin) => {
      const server = await serverOf()
      await paired(server, { origin })
      expect((await server.next()).isConnected).toBe(true)
    },
  )

  test.each([
    ['is not JSON', '{"type":'],
    ['is binary', Buffer.from('{"type":"records","text":""}')],
    ['is of no known type', '{"type":"save"}'],
    ['answers no tuning', '{"type":"tuned","serial":7}'],
    ['has too many records', JSON.stringify({ type: 'records', text: 'x'.repeat(250_001) })],
    ['is too large', 'x'.repeat(1_000_001)],
  ])('a message that %s cuts the game off, and it may pair again', async (_, message) => {
    const server = await serverOf()
    const studio = studioOf(server)
    const game = await paired(server)
    game.socket.send(message)
    await game.closed
    await until(() => studio.news).toMatchObject({
      isConnected: false,
      turnedAway: expect.stringContaining('cut off'),
    })
    expect(studio.batches).toEqual([])
    await paired(server)
  })

  test('only eight connections are held, those that do not pair are cut, and the game is kept', async () => {
    const server = await serverOf()
    const game = await paired(server)
    const silent = Array.from({ length: 9 }, () => connect(portOf(server), '127.0.0.1').resume())
    const closings = silent.map((socket) => once(socket, 'close'))
    await until(() => silent.filter(({ destroyed }) => destroyed).length).toBe(2)
    await Promise.all(closings)
    expect(game.socket.readyState).toBe(WebSocket.OPEN)
  })
})
