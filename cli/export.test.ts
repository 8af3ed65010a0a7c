import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { drover, editFile, sampleCopy, scratch } from './testing/drover.ts'

const textOf = (...path) => readFileSync(join(...path), 'utf8')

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

describe('import', () => {
  it('lists the changes, and applies them unless it is a dry run', async () => {
    const [project, table] = [sampleCopy(), join(scratch(), 'table.csv')]
    const before = textOf(project, 'tuning.json')
    writeFileSync(table, 'Source;Priority\nKiting;165\n')
    expect((await drover('import', project, table, '--dry-run')).stdout).toContain(
      'priorities.KITING: 155 -> 165',
    )
    expect(textOf(project, 'tuning.json')).toBe(before)
    expect((await drover('import', project, table, '--json')).json.changes).toMatchObject([
      { setting: 'priorities.KITING', before: 155, after: 165 },
    ])
    expect(textOf(project, 'tuning.json')).toBe(before.replace('"KITING": 155', '"KITING": 165'))
  })

  it('applies the 24 sources, under which a scenario still passes', async () => {
    const project = sampleCopy()
    expect((await drover('import', project, '--preset', '24-sources')).status).toBe(0)
    expect((await drover('simulate', project, 'void-zone')).status).toBe(0)
  })
})

it.each([
  [['export', '--format', 'json'], /needs --format and --out/],
  [['export', '--format', 'json', '--out', 'x', '--references', '64'], /--references is for --format detour/],
  [['import'], /either a file or --preset/],
  [['import', 'no-such.csv'], /no-such.csv: There is no such file/],
])('refuses %j', async ([command, ...rest], message) => {
  expect(await drover(command, sampleCopy(), ...rest)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  })
})
