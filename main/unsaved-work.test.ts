import { mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { UnsavedWorkStore } from './unsaved-work.ts'

const work = (text) => ({ name: 'keep', files: { 'drover.json': text }, saved: {} })
const maps = { 'maps/é.obj': Uint8Array.of(1, 2, 3) }
let root, store

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'drover-'))
  store = new UnsavedWorkStore(root)
})
afterEach(() => rmSync(root, { recursive: true }))

test('the last text is found with the maps that were sent earlier, until it is forgotten', async () => {
  await Promise.all([store.keep(work('first'), maps), store.keep(work('second'))])
  const next = new UnsavedWorkStore(root)
  expect(await next.find()).toMatchObject({ work: work('second'), maps })
  await next.keep()
  expect(await next.find()).toBeDefined()
  await next.forgetFound()
  expect(await next.find()).toBeUndefined()
})

test('the work of a studio that is still running is not offered', async () => {
  await store.keep(work('theirs'))
  renameSync(join(root, readdirSync(root)[0]), join(root, `${process.ppid}-other`))
  expect(await store.find()).toBeUndefined()
})

test('closing leaves nothing, even if an edit was still on its way', async () => {
  await Promise.all([store.keep(work('early'), maps), store.close(), store.keep(work('late'))])
  expect(readdirSync(root)).toEqual([])
})
