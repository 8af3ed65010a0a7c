import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { LiveLinks } from './live-links.ts'

/** Gives a function that starts the app, after ending the last start. */
function installed() {
  const folder = mkdtempSync(join(tmpdir(), 'drover-'))
  let links
  const quit = () => links?.set(undefined, 'as-left')
  onTestFinished(async () => {
    await quit()
    rmSync(folder, { recursive: true })
  })
  return async () => {
    await quit()
    return (links = new LiveLinks(join(folder, 'live-links.json')))
  }
}

test('a link is off until it is turned on, and then comes back as it was left, for that project alone', async () => {
  const start = installed()
  let links = await start()
  expect(await links.set('/keep', 'as-left')).toBeUndefined()
  expect(links.server).toBeUndefined()
  const code = await links.set('/keep', 'on')

  links = await start()
  expect(await links.set('/keep', 'as-left')).toBe(code)
  expect(await links.set('/cellar', 'as-left')).toBeUndefined()
  expect(links.server).toBeUndefined()
  expect(await links.set('/cellar', 'on')).not.toBe(code)
  await links.set('/keep', 'off')

  links = await start()
  expect(await links.set('/keep', 'as-left')).toBeUndefined()
  expect(await links.set('/keep', 'on')).toBe(code)
})

test('a new code replaces the old, and a project that is saved elsewhere takes its code along', async () => {
  const start = installed()
  let links = await start()
  const [first, second] = await Promise.all([links.set('sample', 'on'), links.set('sample', 'new-code')])
  expect(second).not.toBe(first)
  expect(await links.set('/saved', 'on')).toBe(second)

  links = await start()
  expect(await links.set('sample', 'as-left')).toBeUndefined()
  expect(await links.set('/saved', 'as-left')).toBe(second)
})
