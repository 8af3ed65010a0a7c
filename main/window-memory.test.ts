import { EventEmitter } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { WindowMemory } from './window-memory.ts'

const FIRST = { isMaximised: false, theme: 'dark' }
const bounds = { x: -10, y: 20, width: 1100, height: 700 }

function fileHolding(text) {
  const folder = mkdtempSync(join(tmpdir(), 'drover-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'window.json'), text)
  return join(folder, 'window.json')
}

test('the next start finds every change', () => {
  const file = fileHolding('{}')
  const memory = new WindowMemory(file)
  memory.update({ theme: 'light' })
  memory.update({ bounds, isMaximised: true })
  expect(new WindowMemory(file).looks).toEqual({ bounds, isMaximised: true, theme: 'light' })
})

test.each(['', '{"bounds":', 'null', '[]', '{"bounds":{"x":1e99}}'])('%j is as good as no file', (text) => {
  expect(new WindowMemory(fileHolding(text)).looks).toEqual(FIRST)
})

test('a file from another release gives what can be understood', () => {
  const file = fileHolding(JSON.stringify({ bounds, theme: 'sepia', tabs: 3 }))
  expect(new WindowMemory(file).looks).toEqual({ ...FIRST, bounds })
})

test('a change that cannot be written holds for this run', () => {
  const memory = new WindowMemory(join(fileHolding(''), 'window.json'))
  memory.update({ theme: 'light' })
  expect(memory.looks.theme).toBe('light')
})

test('a window that is closed maximised keeps the bounds that it had before', () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const never = () => false
  const window = Object.assign(new EventEmitter(), {
    isDestroyed: never,
    isMinimized: never,
    isFullScreen: never,
    isMaximized: never,
    getBounds: () => bounds,
  })
  const file = fileHolding('{}')
  new WindowMemory(file).follow(window)
  window.emit('move')
  vi.runAllTimers()

  window.getBounds = () => ({ x: 0, y: 0, width: 1920, height: 1160 })
  window.emit('resize')
  window.isMaximized = () => true
  window.emit('close')
  expect(new WindowMemory(file).looks).toMatchObject({ bounds, isMaximised: true })
})
