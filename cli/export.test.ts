import { existsSync, lstatSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { defaultTuning, parseTuning } from '@drover/core'
import { Crowd, loadLevel } from '@drover/core/crowd'
import { loadNavMesh } from '@drover/core/navmesh'
import { drover, editFile, flatProject, sampleCopy, scratch } from './testing/drover.ts'

const textOf = (...path) => readFileSync(join(...path), 'utf8')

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

it('writes a level that a crowd walks in world units, which goes stale with a marker and not with the tuning', async () => {
  const project = await flatProject('cm', 91.44)
  const file = join(project, 'game', 'drover.level')
  const stateNow = async () => (await drover('export', project, '--check', '--json')).json.checked
  expect((await drover('export', project, '--format', 'level', '--out', join(project, 'game/'))).status).toBe(
    0,
  )
  editFile(join(project, 'tuning.json'), ['priorities', 'KITING'], 165)
  expect(await stateNow()).toEqual([{ file, state: 'current' }])
  editFile(join(project, 'drover.json'), ['markers'], [{ id: 'altar', position: [900, 0, 0] }])
  expect(await stateNow()).toEqual([{ file, state: 'stale' }])
  expect((await drover('export', project, '--all')).status).toBe(0)
  rmSync(join(project, '.drover'), { recursive: true })
  expect(await stateNow()).toEqual([{ file, state: 'current' }])

  const level = await loadLevel(readFileSync(file), { physics: false })
  const crowd = new Crowd({ level, tuning: defaultTuning })
  const bot = crowd.add({ id: 'bot', kind: 'bot', position: [-900, 0, 0] })
  crowd.apply({ type: 'request', actor: 'bot', source: 'QUEST', point: level.markup.markers[0].position })
  crowd.step(1000)
  expect(bot.position[0]).toBeCloseTo(-900 + 7 * 91.44, 0)
})

it("never replaces the project's own files", async () => {
  const project = await flatProject()
  const before = readFileSync(join(project, 'tuning.json'))
  expect(
    (await drover('export', project, '--format', 'json', '--out', join(project, 'tuning.json'))).status,
  ).toBe(2)
  expect(readFileSync(join(project, 'tuning.json'))).toEqual(before)
})

it("never replaces a map's companions, and writes other files beside them", async () => {
  const project = await flatProject()
  const maps = join(project, 'maps')
  const gltf = {
    asset: { version: '2.0' },
    buffers: [{ uri: 'the%20keep.bin' }],
    images: [{ uri: 'wall.png' }],
  }
  writeFileSync(join(maps, 'keep.gltf'), JSON.stringify(gltf))
  writeFileSync(join(maps, 'flat.obj'), `mtllib flat.mtl\n${textOf(maps, 'flat.obj')}`)
  editFile(join(project, 'drover.json'), ['maps', 1], { file: './maps/keep.gltf' })
  const exportOver = (name) => {
    writeFileSync(join(maps, name), 'mine')
    return drover('export', project, '--format', 'csv', '--out', join(maps, name), '--no-remember')
  }

  for (const name of ['flat.mtl', 'the keep.bin', 'wall.png']) {
    expect(await exportOver(name)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("one of the project's own files"),
    })
    expect(textOf(maps, name)).toBe('mine')
  }
  expect((await exportOver('table.csv')).status).toBe(0)
})

it('writes a new variant, and replaces none', async () => {
  const project = await flatProject()
  const out = join(project, 'variants/tuned.json')
  const exportIt = () => drover('export', project, '--format', 'json', '--out', out, '--no-remember')
  expect((await exportIt()).status).toBe(0)
  expect((await exportIt()).status).toBe(2)
})

it("follows no remembered target into git's own folder", async () => {
  const project = await flatProject()
  editFile(join(project, 'drover.json'), ['exports'], [{ format: 'conf', out: '.git/config' }])
  expect(await drover('export', project, '--all')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("git's own"),
  })
  expect(existsSync(join(project, '.git'))).toBe(false)
})

it.skipIf(process.platform === 'win32')(
  "writes through a link, unless it leads to the project's own file",
  async () => {
    const [project, server] = [await flatProject(), scratch()]
    const exportTo = (name) => drover('export', project, '--format', 'conf', '--out', join(server, name))
    writeFileSync(join(server, 'real.conf'), '[worldserver]\nPort = 8085\n')
    symlinkSync('real.conf', join(server, 'link.conf'))
    expect((await exportTo('link.conf')).status).toBe(0)
    expect(lstatSync(join(server, 'link.conf')).isSymbolicLink()).toBe(true)
    expect(textOf(server, 'real.conf')).toMatch(/Port = 8085[^]*Drover\.Fear/)

    const before = textOf(project, 'tuning.json')
    symlinkSync(project, join(server, 'project'))
    expect((await exportTo('project/tuning.json')).status).toBe(2)
    expect(textOf(project, 'tuning.json')).toBe(before)
  },
)

describe('remembered targets', () => {
  it('fail --check once stale or missing, and are mended by --all', async () => {
    const project = sampleCopy()
    const header = join(project, 'game', 'Tuning.h')
    await drover('export', project, '--format', 'cpp', '--out', header)
    await drover(
      'export',
      project,
      '--format',
      'detour',
      '--references',
      '64',
      '--out',
      join(project, 'game/'),
    )
    expect(textOf(project, 'drover.json')).toMatch(
      /^\/\/ A guard room[^]*"out": "game\/navmesh.bin", "references": 64/,
    )
    expect((await drover('export', project, '--check')).status).toBe(0)

    editFile(join(project, 'tuning.json'), ['priorities', 'KITING'], 165)
    rmSync(join(project, 'game', 'navmesh.bin'))
    expect(await drover('export', project, '--check', '--json')).toMatchObject({
      status: 1,
      json: { checked: [{ file: header, state: 'stale' }, { state: 'missing' }] },
    })
    expect((await drover('export', project, '--all')).status).toBe(0)
    expect((await drover('export', project, '--check')).status).toBe(0)
  })

  it('are not written outside the project without consent', async () => {
    const project = sampleCopy()
    editFile(join(project, 'drover.json'), ['exports'], [{ format: 'csv', out: '../table.csv' }])
    expect(await drover('export', project, '--all')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--allow-outside'),
    })
    expect(existsSync(join(project, '../table.csv'))).toBe(false)
    expect((await drover('export', project, '--all', '--allow-outside')).status).toBe(0)
    expect(textOf(project, '../table.csv')).toContain('KITING,155')
  })

  it('do not pass --check by being none', async () => {
    const project = sampleCopy()
    await drover('export', project, '--format', 'csv', '--out', scratch(), '--no-remember')
    expect(await drover('export', project, '--check')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('remembers no export'),
    })
  })
})

it.each([
  [['export', '--format', 'json'], /needs --format and --out/],
  [['export', '--format', 'json', '--out', 'x', '--references', '64'], /--references is for --format detour/],
])('refuses %j', async ([command, ...rest], message) => {
  expect(await drover(command, sampleCopy(), ...rest)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  })
})
