import { join } from 'node:path'
import { expect, test } from 'vitest'
import { drover, editFile, sampleCopy } from './testing/drover.ts'

test('explain says who won and who lost, in words and as JSON', async () => {
  const command = ['explain', sampleCopy(), 'boss-fight', '--actor', 'healer', '--at']
  const { status, stdout } = await drover(...command, '14200')
  expect(status).toBe(0)
  expect(stdout).toContain('"healer" is moved by BOSS_MECHANIC (240), asked by encounter.')
  expect(stdout).toMatch(/lost +ROLE_POSITIONING \(160\)/)

  const { json } = await drover(...command, '33000', '--json')
  expect(json).toMatchObject({ actor: 'healer', atMs: 33_000, control: 'fear', fear: { band: 'near' } })
})

test.each([
  [['--actor', 'heeler', '--at', '0'], 'healer'],
  [['--actor', 'healer', '--at', '99000'], 'from 0 to 48000 ms'],
  [['--actor', 'healer', '--at', '1.5s'], 'whole number'],
  [['--at', '0'], '--actor'],
])('explain %j is bad input, and says what to give', async (options, hint) => {
  const { status, stderr } = await drover('explain', sampleCopy(), 'boss-fight', ...options)
  expect([status, stderr]).toEqual([2, expect.stringContaining(hint)])
})

test('simulate lists jitter with the moment that explain tells of', async () => {
  const project = sampleCopy()
  expect((await drover('simulate', project, 'boss-fight', '--json')).json.problems).toEqual([])

  editFile(join(project, 'tuning.json'), ['arbiter', 'mode'], 'off')
  const { stdout } = await drover('simulate', project, 'boss-fight')
  expect(stdout).toMatch(/error .* jitters between ROLE_POSITIONING and COMBAT_MOVEMENT_STRATEGY/)
  const options = /--actor \S+ --at \d+/.exec(stdout)[0].split(' ')
  expect((await drover('explain', project, 'boss-fight', ...options)).stdout).toContain('the arbiter is off')
})
