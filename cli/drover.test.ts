import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { parseTuning } from '@drover/core'
import { loadNavMesh } from '@drover/core/navmesh'
import { drover, editFile, sampleCopy, scratch } from './testing/drover.ts'

/** A project on a level floor 60 yd square, centred on the origin, with a platform that cannot be reached. */
async function flatProject(unit = 'yd', perYard = 1) {
  const folder = scratch()
  const quad = (x0, x1) =>
    [
      [x0, -30],
      [x0, 30],
      [x1, 30],
      [x1, -30],
    ]
      .map(([x, z]) => `v ${x * perYard} 0 ${z * perYard}\n`)
      .join('') + 'f -4 -3 -2 -1\n'
  writeFileSync(join(folder, 'flat.obj'), quad(-30, 32) + quad(40, 50))
  await drover('new', join(folder, 'flat'), '--map', join(folder, 'flat.obj'), '--unit', unit)
  return join(folder, 'flat')
}

describe('bake', () => {
  it('reports its figures, and takes every tile from the cache the next time', async () => {
    const project = await flatProject()
    const { json: first } = await drover('bake', project, '--json')
    // Each open side loses one cell as a ledge and two to the agent's radius.
    const eroded = (yards) => yards - 2 * 3 * 0.3
    expect(first).toMatchObject({
      tiles: 20,
      walkableSquareYards: expect.closeTo(eroded(62) * eroded(60) + eroded(10) * eroded(60), -2),
      bakeMs: expect.any(Number),
      cachedTiles: 0,
    })
    expect((await drover('bake', project, '--json')).json).toMatchObject({
      polygons: first.polygons,
      bakedTiles: 0,
    })
    expect((await drover('bake', project, '--force', '--json')).json.cachedTiles).toBe(0)
  })

  it('gives the same bytes on any number of threads, and with the cache spoilt or deleted', async () => {
    const project = sampleCopy()
    const exported = async (...flags) => {
      expect((await drover('bake', project, ...flags)).status).toBe(0)
      await drover('export', project, '--format', 'detour', '--out', join(project, 'out.bin'))
      return readFileSync(join(project, 'out.bin'))
    }
    const onOne = await exported('--jobs', '1')
    expect(await exported('--jobs', '3', '--force')).toEqual(onOne)
    writeFileSync(join(project, '.drover/tiles.bin'), 'spoilt'.repeat(100))
    expect(await exported()).toEqual(onOne)
    rmSync(join(project, '.drover'), { recursive: true })
    expect(await exported()).toEqual(onOne)
  })

  it('estimates without baking, with the rounded sizes', async () => {
    const project = await flatProject()
    const { stdout } = await drover('bake', project, '--estimate')
    expect(stdout).toMatch(/20 of 20 tiles to bake: about [\d.]+ s and \d+ MB\.\n.*climb 0\.8 yd/)
    expect(existsSync(join(project, '.drover'))).toBe(false)
  })

  it('fails on an empty bake, with the cause and the line to change', async () => {
    const project = await flatProject()
    editFile(join(project, 'drover.json'), ['world', 'worldUnitsPerYard'], 91.44)
    const { status, stderr, json } = await drover('bake', project, '--json')
    expect([status, json.error.code]).toEqual([1, 'empty-bake'])
    expect(stderr).toMatch(
      /error: drover\.json:3:\d+: Nothing is walkable\. The whole map is 0\.88 by 0\.66 yd/,
    )
  })
})

describe('path', () => {
  it('takes and gives world coordinates, and lengths in yards', async () => {
    const { status, json } = await drover(
      'path',
      await flatProject('ft', 3),
      '--from=-30,0,0',
      '--to=30,0,0',
      '--json',
    )
    expect([status, json.status, json.points.at(-1)]).toEqual([0, 'complete', [30, 0, 0]])
    expect(json.lengthYards).toBeCloseTo(20, 1)
  })

  it.each([
    ['45,0,0', 'partial'],
    ['0,50,0', 'off-mesh'],
  ])('to %s is %s, and exits 1', async (goal, expected) => {
    const { status, json } = await drover(
      'path',
      await flatProject(),
      '--from=0,0,0',
      `--to=${goal}`,
      '--json',
    )
    expect([status, json.status]).toEqual([1, expected])
  })
})

describe('validate and why', () => {
  it('exit 1 on an error until it is waived, and on a warning only when strict', async () => {
    const project = await flatProject()
    const file = join(project, 'drover.json')
    expect([
      (await drover('validate', project)).status,
      (await drover('validate', project, '--strict')).status,
    ]).toEqual([0, 1])

    editFile(file, ['markers'], [{ id: 'lost', position: [36, 0, 0] }])
    const { status, json } = await drover('validate', project, '--json')
    expect([status, json.findings[0]]).toEqual([
      1,
      expect.objectContaining({ code: 'marker-off-mesh', severity: 'error', position: [36, 0, 0], line: 6 }),
    ])

    editFile(
      file,
      ['waivers'],
      [{ code: 'marker-off-mesh', subject: 'lost', reason: 'A flying mount lands here' }],
    )
    expect(await drover('validate', project, '--json')).toMatchObject({
      status: 0,
      json: { waived: [{ waived: 'A flying mount lands here' }] },
    })
  })

  it('explain a spot, and say what was tried', async () => {
    const project = await flatProject()
    expect((await drover('why', project, '--at=0,0,0')).status).toBe(0)
    const { status, stdout } = await drover('why', project, '--at=-29.5,0,0')
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(
        /radius\nNot walkable: it is .* from an edge.*\nTried on that tile, and works: Set /,
      ),
    ])
  })
})

describe('simulate', () => {
  const scenario = {
    formatVersion: 1,
    durationMs: 20_000,
    actors: [
      { id: 'healer', kind: 'bot', position: [0, 0, 0] },
      { id: 'boss', kind: 'npc', position: [5, 0, 0] },
    ],
    events: [
      { atMs: 0, type: 'request', actor: 'healer', source: 'QUEST', point: [30, 0, 0] },
      { atMs: 1000, type: 'aura', aura: 'fear', target: 'healer', caster: 'boss', durationMs: 8000 },
    ],
    expect: [],
  }
  const withScenario = async (changes) => {
    const project = await flatProject()
    writeFileSync(join(project, 'scenarios/scare.json'), JSON.stringify({ ...scenario, ...changes }, null, 1))
    return project
  }

  it('writes a trace of positions, requests and flee decisions', async () => {
    const project = await withScenario()
    const trace = join(project, 'run.jsonl')
    expect((await drover('simulate', project, 'scare', '--trace', trace)).status).toBe(0)
    const records = readFileSync(trace, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    const first = (type, fromMs = 0) =>
      records.find((record) => record.type === type && record.actor === 'healer' && record.atMs >= fromMs)
    expect(first('request')).toMatchObject({ atMs: 0, source: 'QUEST', outcome: 'accepted' })
    expect(first('position', 50)).toMatchObject({ atMs: 50, position: [0.35, 0, 0] })
    expect(first('flee')).toMatchObject({
      atMs: 1000,
      band: 'near',
      outcome: 'moving',
      drawnYards: expect.any(Number),
    })
  })

  it('gives one hash for one seed, by name or by path, and another for another', async () => {
    const project = await withScenario()
    const hash = async (name, seed) =>
      (await drover('simulate', project, name, '--seed', seed, '--json')).json.traceHash
    const first = await hash('scare', '1')
    expect(await hash(join(project, 'scenarios/scare.json'), '1')).toBe(first)
    expect(await hash('scare', '2')).not.toBe(first)
  })

  it('exits 1 when an expectation fails', async () => {
    const project = await withScenario({
      expect: [{ type: 'reaches', actor: 'boss', position: [20, 0, 20] }],
    })
    expect(await drover('simulate', project, 'scare')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('FAIL'),
    })
  })

  it('names the line of an actor who is off the navmesh', async () => {
    const project = await withScenario({
      actors: [scenario.actors[0], { ...scenario.actors[1], position: [5, 40, 0] }],
    })
    expect(await drover('simulate', project, 'scare')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/error: scenarios\/scare\.json:17:\d+: .*"boss"/),
    })
  })
})

describe('export', () => {
  it('writes a tuning that a game parses to the same values, with its schema beside it', async () => {
    const project = await flatProject()
    editFile(join(project, 'tuning.json'), ['priorities', 'KITING'], 165)
    const out = join(scratch(), 'game', 'movement.json')
    const { json } = await drover('export', project, '--format', 'json', '--out', out, '--json')
    expect(json.files).toEqual([out, out.replace('.json', '.schema.json')])

    const text = readFileSync(out, 'utf8')
    expect(JSON.parse(text)).toMatchObject({
      priorities: { KITING: 165, IDLE: 0 },
      fear: { quietMaxYards: 43 },
    })
    expect(parseTuning(text)).toMatchObject(parseTuning({ priorities: { KITING: 165 } }))
    expect(
      JSON.parse(readFileSync(json.files[1], 'utf8')).properties.fear.properties.quietMinYards.default,
    ).toBe(28)
  })

  it('refuses a tuning that breaks a rule, unless told otherwise', async () => {
    const project = await flatProject()
    editFile(join(project, 'tuning.json'), ['priorities', 'KITING'], 100)
    const out = join(scratch(), 'tuning.json')
    expect(await drover('export', project, '--format', 'json', '--out', out)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/tuning\.json:4:\d+: KITING \(100\)/),
    })
    expect(existsSync(out)).toBe(false)
    expect(
      (await drover('export', project, '--format', 'json', '--out', out, '--allow-broken-rules')).status,
    ).toBe(0)
  })

  it('writes a navmesh for each agent, which a game loads', async () => {
    const project = await flatProject('cm', 91.44)
    editFile(join(project, 'drover.json'), ['agents'], [{ id: 'human' }, { id: 'ogre', radiusYards: 3 }])
    const out = scratch()
    const { json } = await drover('export', project, '--format', 'detour', '--out', out, '--json')
    expect(json.files).toEqual([join(out, 'navmesh.bin'), join(out, 'navmesh.ogre.bin')])
    const navmesh = await loadNavMesh(readFileSync(json.files[0]), { worldUnitsPerYard: 91.44, axes: 'y-up' })
    expect(navmesh.findPath([-914.4, 0, 0], [914.4, 0, 0])).toMatchObject({
      status: 'complete',
      lengthYards: expect.closeTo(20, 1),
    })
  })

  it("never replaces the project's own files", async () => {
    const project = await flatProject()
    const before = readFileSync(join(project, 'tuning.json'))
    expect(
      (await drover('export', project, '--format', 'json', '--out', join(project, 'tuning.json'))).status,
    ).toBe(2)
    expect(readFileSync(join(project, 'tuning.json'))).toEqual(before)
  })
})

describe('bad input', () => {
  it.each([
    [['path', '--from=1,2', '--to=1,2,3'], /three numbers as x,y,z/],
    [
      ['path', '--from=1,2,3', '--to=1,2,3', '--agent', 'defualt'],
      /no agent "defualt"\. Did you mean "default"\?/,
    ],
    [['bake', '--jobs', '0'], /whole number from 1/],
    [['simulate', 'boss-figth'], /no scenario "boss-figth"\. Did you mean "boss-fight"\?/],
    [['export', '--format', 'xml', '--out', 'x'], /Allowed choices/],
  ])('%j exits 2 with a remedy, one JSON value and no stack trace', async ([command, ...rest], message) => {
    const { status, stderr, json } = await drover(command, sampleCopy(), ...rest, '--json')
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)])
    expect(stderr).not.toMatch(/^\s+at /m)
    expect(json.error.message).toMatch(message)
  })

  it('in a file is placed at its line, with the nearest right name', async () => {
    const project = sampleCopy()
    writeFileSync(
      join(project, 'tuning.json'),
      '{\n  "formatVersion": 1,\n  "fear": { "quietMinYard": 20 }\n}',
    )
    expect((await drover('simulate', project, 'void-zone')).stderr).toContain(
      'tuning.json:3:13: "quietMinYard" is not a key of fear. Did you mean "quietMinYards"?',
    )
  })

  it('includes a map outside the project, until the user consents', async () => {
    const project = await flatProject()
    editFile(join(project, 'drover.json'), ['maps', 0, 'file'], '../flat.obj')
    expect(await drover('bake', project, '--json')).toMatchObject({
      status: 2,
      json: { error: { code: 'outside-folder' } },
    })
    expect((await drover('bake', project, '--allow-outside')).status).toBe(0)
  })

  it('includes a folder that is no project', async () => {
    expect(await drover('bake', scratch())).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('it has no drover.json'),
    })
  })
})
