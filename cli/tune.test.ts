import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { drover, editFile, sampleCopy } from './testing/drover.ts'

const QUICK = ['--scenario', 'void-zone', '--seeds', '2', '--confirm-seeds', '3', '--candidates', '4']

function planted() {
  const project = sampleCopy()
  const file = join(project, 'tuning.json')
  editFile(file, ['priorities', 'ROLE_POSITIONING'], 100)
  return { project, text: () => readFileSync(file, 'utf8') }
}

test('tune undoes a planted inversion, alike on one worker or three, and writes only when asked', async () => {
  const { project, text } = planted()
  const before = text()
  const tune = (...args) =>
    drover('tune', project, '--vary', 'priorities.ROLE_POSITIONING=70..200', ...QUICK, '--json', ...args)
  expect((await drover('simulate', project, 'void-zone')).status).toBe(1)

  const offered = await tune('--jobs', '1')
  expect([offered.status, text()]).toEqual([0, before])
  expect(offered.json.candidates[0].values).toEqual(offered.json.winner.values)
  expect(offered.json.diff).toMatch(/^-.*"ROLE_POSITIONING": 100.*\n\+.*"ROLE_POSITIONING": 1[2-9]\d/m)

  expect((await tune('--jobs', '3', '--apply')).json).toEqual({ ...offered.json, applied: true })
  const value = offered.json.winner.values['priorities.ROLE_POSITIONING']
  expect(text()).toBe(before.replace('"ROLE_POSITIONING": 100', `"ROLE_POSITIONING": ${value}`))
  expect((await drover('simulate', project, 'void-zone')).status).toBe(0)
})

test('tune says when it found no gain, and exits 1 only if the tuning still fails', async () => {
  const { project, text } = planted()
  const before = text()
  const useless = ['--vary', 'fear.waitMinMs', ...QUICK, '--apply']
  const failing = await drover('tune', project, ...useless)
  expect([failing.status, text()]).toEqual([1, before])
  expect(failing.stdout).toMatch(
    /No gain found.*\nThe tuning still fails expectation \d of void-zone .* on seeds 1, 2/,
  )
  expect(await drover('tune', sampleCopy(), ...useless)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No gain found'),
  })
})

test.each([
  [['--vary', 'priorities.KITNG'], 'Did you mean "priorities.KITING"?'],
  [['--vary', 'priorities.KITING=130-200'], 'priorities.KITING=130..200'],
  [['--vary', 'fear', '--improve', 'fun'], 'jitterEpisodes'],
  [[], '--vary'],
])('tune refuses %j', async (args, words) => {
  expect(await drover('tune', sampleCopy(), ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  })
})
