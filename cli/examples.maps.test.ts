// The examples, built on the packed core outside the checkout. These need Chromium, and npm's registry or cache.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { ODD_TUNING } from '@drover/core/internal/testing'
import { openSite } from './testing/browser.ts'
import { drover, sampleCopy, scratch } from './testing/drover.ts'
import { exportTo, oddProject, run } from './testing/exports.ts'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const SLOW = { timeout: 300_000 }

const outside = mkdtempSync(join(tmpdir(), 'drover-examples-'))
let packed
beforeAll(() => {
  const name = run(ROOT, 'npm', 'pack', '--silent', '--workspace', 'core', '--pack-destination', outside)
  packed = join(outside, name.trim())
}, SLOW.timeout)
afterAll(() => rmSync(outside, { recursive: true }))

function install(example) {
  const folder = join(outside, example)
  cpSync(join(ROOT, 'examples', example), folder, { recursive: true })
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', packed)
  return folder
}

const USER = `import { checkRules, type Tuning } from '@drover/core'
import tuning, { type Source } from './drover-tuning.js'

const typed: Tuning = tuning
export const mine: Source = 'ESCORT'
// @ts-expect-error: the tuning has no such source
export const misspelt: Source = 'ESCROT'
console.log(JSON.stringify([typed, checkRules(typed).length]))
`

it('the programs for Node compile and run', SLOW, async () => {
  const folder = install('headless')
  await exportTo(join(folder, 'exported'), sampleCopy(), 'level', 'json', 'detour', 'conformance')
  await exportTo(folder, oddProject(), 'ts', 'conformance')
  writeFileSync(join(folder, 'user.ts'), USER)
  run(folder, 'npm', 'run', 'build')

  const walk = run(folder, 'npm', 'start')
  expect(walk).toMatch(/^fear [^]*^QUEST /m)
  expect(JSON.parse(walk.slice(walk.lastIndexOf('[')))).toEqual([34, 4, 0].map((at) => expect.closeTo(at, 0)))
  expect(run(folder, 'npm', 'run', 'tour')).toMatch(
    /guard: ESCORT\nguard: LOOT\nunknown-actor .*Did you mean "king"/,
  )

  const log = run(folder, 'npm', 'run', 'own-mover')
  expect(log).toMatch(/QUEST: accepted[^]*flee, near band.*moving[^]*QUEST: accepted[^]*arrived/)
  expect(log).toContain('QUEST: controlled')
  expect(Number(/after fleeing ([\d.]+) yd/.exec(log)[1])).toBeGreaterThan(15)
  const { json } = await drover('review', sampleCopy(), join(folder, 'own-mover.jsonl'), '--json')
  expect(json).toMatchObject({ actors: 1, problems: [] })
  expect(json.notChecked.map(({ code }) => code)).not.toContain('stuck')

  // The rest needs only the main entry, which must load with no WebAssembly to be found.
  for (const name of ['recast-navigation', '@recast-navigation', '@dimforge'])
    rmSync(join(folder, 'node_modules', name), { recursive: true })
  expect(JSON.parse(run(folder, 'node', 'dist/user.js'))[0]).toEqual(ODD_TUNING)
  expect(run(folder, 'npm', 'run', 'conformance')).toMatch(/^(\d{3}) of \1 cases agree/m)
  expect(run(folder, 'node', 'dist/conformance.js', 'drover-conformance.json')).toMatch(
    /^(\d{3}) of \1 cases agree/m,
  )

  const cases = JSON.parse(readFileSync(join(folder, 'exported/drover-conformance.json'), 'utf8'))
  cases.tuning.priorities.KITING = 165
  cases.tuning.fear.quietMaxYards = 44
  writeFileSync(join(folder, 'other.json'), JSON.stringify(cases))
  expect(
    spawnSync('node', ['dist/conformance.js', 'other.json'], { cwd: folder, encoding: 'utf8' }),
  ).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Failed: KITING, then ROLE_POSITIONING[^]*Failed: fear case/),
  })
})

/** It plays a scenario as any game could, and gives each move, rounded as a trace is. */
const REPLAY = `import { parseTuning } from '@drover/core'
import { Crowd, loadLevel } from '@drover/core/crowd'

const round = (yards) => Math.round(yards * 10_000) / 10_000

globalThis.replay = async (bytes, tuningText, { actors, events, durationMs }, options) => {
  const level = await loadLevel(Uint8Array.from(bytes), options)
  const crowd = new Crowd({ level, tuning: parseTuning(tuningText), seed: 7 })
  for (const actor of actors) crowd.add(actor)
  const last = new Map(crowd.actors.map(({ id, position }) => [id, position.join()]))
  const moves = []
  while (crowd.nowMs < durationMs) {
    for (const { atMs, ...command } of events) if (atMs === crowd.nowMs) crowd.apply(command)
    crowd.step(50)
    for (const { id, position } of crowd.actors) {
      if (last.get(id) !== position.join()) moves.push([crowd.nowMs, id, ...position.map(round)].join())
      last.set(id, position.join())
    }
  }
  return moves
}
`

const REPLAY_ON_NODE = `import { readFileSync } from 'node:fs'
import './replay.js'
console.log(JSON.stringify(await replay(...JSON.parse(readFileSync('inputs.json', 'utf8')))))
`

const PARTY = ['warrior', 'rogue', 'priest', 'mage', 'hunter']
const yardsBetween = (a, b) => Math.hypot(a[0] - b[0], a[2] - b[2])

describe('with Vite and a browser', SLOW, () => {
  let game
  beforeAll(() => void (game = install('dungeon')), SLOW.timeout)

  it('keys move the player and the party follows, until a shout sends them all running', async () => {
    await exportTo(join(game, 'public'), sampleCopy(), 'level', 'json')
    run(game, 'npm', 'run', 'build')
    const { page, errors } = await openSite(game)
    const until = (condition) => page.waitForFunction(condition, undefined, { timeout: 90_000 })

    // The game does not wait for the test, so what is checked is noted inside the page, tick by tick.
    await until('globalThis.crowd?.nowMs > 500')
    await page.evaluate(`{
      globalThis.you = crowd.get('you')
      globalThis.seen = { ticks: [], events: [] }
      const show = ({ id, position, source, control, isMoving }) => [id, { position, source, control, isMoving }]
      const status = () => document.querySelector('[role=status]').textContent
      crowd.listen(() => seen.ticks.push({ ...Object.fromEntries(crowd.actors.map(show)), status: status() }), ['tick'])
      crowd.listen((event) => seen.events.push(event), ['flee'])
    }`)
    await until('seen.ticks.length > 0')
    await page.keyboard.down('w')
    await until(`you.control === 'fear'`)
    await page.keyboard.down('Space')
    await until('!you.control && you.position[1] > 0.5')
    const { ticks, events } = await page.evaluate('seen')
    expect(errors).toEqual([])

    expect(yardsBetween(ticks[0].you.position, [-58, 0, 0])).toBeLessThan(0.1)
    const onBridge = ticks.find(({ you }) => you.position[0] > -30)
    expect(onBridge.you.position[1]).toBeCloseTo(0, 0)
    for (const name of PARTY) {
      expect(onBridge[name].source).toBe('FOLLOW')
      expect(yardsBetween(onBridge[name].position, onBridge.you.position)).toBeLessThan(10)
    }

    const start = ticks.findIndex(({ you }) => you.control)
    const feared = ticks.slice(
      start,
      ticks.findIndex(({ you }, index) => index > start && !you.control),
    )
    expect(feared[20]).toMatchObject({
      status: expect.stringMatching(/^Feared/),
      ...Object.fromEntries(PARTY.map((name) => [name, { control: 'fear' }])),
    })

    // With keys held, it ran to where fear sent it, stood there for the shortest wait less a tick, and never jumped.
    const { from, goal } = events.find(({ actor, outcome }) => actor === 'you' && outcome === 'moving')
    expect(yardsBetween(from, goal)).toBeGreaterThan(3)
    const resting = feared.filter(({ you }) => !you.isMoving && yardsBetween(you.position, goal) < 0.5)
    expect(resting.length).toBeGreaterThanOrEqual(15)
    for (const { you } of resting) expect(you.position[1]).toBeCloseTo(goal[1], 0)
  })

  it('a scenario gives the positions of its trace, on Node and in a browser, and only physics fetches Rapier', async () => {
    const [project, out, site] = [sampleCopy('battleground'), scratch(), join(game, 'replay')]
    const read = (...path) => readFileSync(join(...path), 'utf8')
    await exportTo(out, project, 'level', 'json')
    await drover('simulate', project, 'shout', '--seed', '7', '--trace', join(out, 'trace.jsonl'))
    const records = read(out, 'trace.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect(records).toContainEqual(expect.objectContaining({ type: 'flee', actor: 'you', outcome: 'moving' }))
    const traced = records
      .filter(({ type }) => type === 'position')
      .map(({ atMs, actor, position }) => [atMs, actor, ...position].join())
    expect(traced.length).toBeGreaterThan(500)

    const files = [[...readFileSync(join(out, 'drover.level'))], read(out, 'drover-tuning.json')]
    const scenario = JSON.parse(read(project, 'scenarios/shout.json'))
    mkdirSync(site)
    writeFileSync(join(site, 'replay.js'), REPLAY)
    writeFileSync(join(site, 'node.js'), REPLAY_ON_NODE)
    writeFileSync(join(site, 'inputs.json'), JSON.stringify([...files, scenario]))
    expect(JSON.parse(run(site, 'node', 'node.js'))).toEqual(traced)

    writeFileSync(join(site, 'index.html'), '<script type="module" src="replay.js"></script>')
    run(game, 'npm', 'exec', '--no', 'vite', 'build', 'replay')
    const { page, fetched, errors } = await openSite(site)
    const replay = (...inputs) => page.evaluate(`replay(...${JSON.stringify([...files, ...inputs])})`)
    const asBot = {
      ...scenario,
      actors: scenario.actors.map((actor) => (actor.kind === 'player' ? { ...actor, kind: 'bot' } : actor)),
      events: scenario.events.filter(({ type }) => type !== 'input'),
    }
    expect((await replay(asBot, { physics: false })).length).toBeGreaterThan(500)
    expect(fetched.join()).not.toMatch(/rapier/)
    expect(await replay(scenario)).toEqual(traced)
    expect(fetched.join()).toMatch(/rapier/)
    expect(errors).toEqual([])
  })
})
