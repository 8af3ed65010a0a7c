import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { drover, flatProject, scratch } from './testing/drover.ts'

test('a saved problem is a scenario that fails, and never replaces another', async () => {
  const [project, file] = [await flatProject('cm', 91.44), join(scratch(), 'game.csv')]
  const rows = Array.from(
    { length: 80 },
    (_, step) => `${step * 100},mage,${55 * Math.abs((step % 10) - 5)},0,300\n`,
  )
  writeFileSync(file, `atMs,actor,x,y,z\n${rows.join('')}`)
  const first = await drover('review', project, file, '--save-scenario', '1')
  expect(first.stdout).toMatch(/#1 jitter[^]*Added scenarios\/jitter-mage\.json\. It has the problem too/)
  const second = await drover('review', project, file, '--save-scenario', '1', '--json')
  expect(second.json).toMatchObject({ scenario: 'scenarios/jitter-mage-2.json', scenarioFails: true })
  expect((await drover('simulate', project, 'jitter-mage')).status).toBe(1)
  const beyond = await drover('review', project, file, '--save-scenario', '2')
  expect(beyond).toMatchObject({ status: 2, stderr: expect.stringContaining('no problem number 2') })
})
