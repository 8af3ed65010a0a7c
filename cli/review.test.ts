import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { drover, flatProject } from './testing/drover.ts'

it('passes a clean log, fails one with a teleport, and refuses one whose time has no unit', async () => {
  const project = await flatProject()
  const logOf = (name, time, xAt) => {
    const rows = Array.from({ length: 60 }, (_, tenth) => `${tenth / 10};guard;${xAt(tenth)};0;-3\n`)
    writeFileSync(join(project, name), `Playtest\n${time};Actor;X;Y;Z\n${rows.join('')}`)
    return join(project, name)
  }
  const blink = logOf('blink.csv', 'Time', (tenth) => tenth / 4 - (tenth > 30 ? 20 : 0))

  const clean = await drover(
    'review',
    project,
    logOf('clean.csv', 'Seconds', (tenth) => tenth / 4),
  )
  expect(clean.status).toBe(0)
  expect(clean.stdout).toMatch(
    /^1 actor over 5.9 s: no problem found.\nPassed: jitter, off-navmesh.*\nNot checked: stuck/,
  )

  expect(await drover('review', project, blink)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--time-unit'),
  })
  expect(await drover('review', project, blink, '--time-unit', 's', '--json')).toMatchObject({
    status: 1,
    json: {
      actors: 1,
      durationMs: 5900,
      metrics: { total: { distanceYards: 14.5 } },
      problems: [{ code: 'teleport', actor: 'guard', atMs: 3000, position: [7.5, 0, -3] }],
      notChecked: expect.arrayContaining([{ code: 'stuck', reason: expect.stringContaining('goalX') }]),
    },
  })
})
