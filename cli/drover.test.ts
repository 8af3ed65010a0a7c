import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { drover, editFile, flatProject, sampleCopy, scratch } from './testing/drover.ts'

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
