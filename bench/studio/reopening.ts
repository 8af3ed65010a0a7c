// Opens and closes the sample dungeon again and again. What is held is counted on the welcome page.
import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { ROOT } from '../checkout.ts'
import type { Figure } from '../figure.ts'
import { withStudio, type OpenStudio } from './open-studio.ts'

const OPENINGS = 30
/** Until then, code is still being compiled and caches are filling. */
const WARM_OPENINGS = 10
const MEGABYTE = 2 ** 20

export async function benchReopening(scratch: string): Promise<Figure[]> {
  const project = join(scratch, 'dungeon')
  await cp(join(ROOT, 'resources/samples/dungeon'), project, { recursive: true })
  return withStudio(project, async (studio) => {
    await close(studio)
    await reopen(studio, WARM_OPENINGS - 1)
    const before = await heldBy(studio)
    await reopen(studio, OPENINGS - WARM_OPENINGS)
    const after = await heldBy(studio)

    const growth = (name: string, key: keyof typeof before, atMost: number): Figure => ({
      name: `${name} after ${OPENINGS} openings, against after ${WARM_OPENINGS}`,
      value: after[key] / before[key],
      unit: '×',
      atMost,
    })
    return [
      { name: 'JavaScript heap after the last', value: after.heapBytes / MEGABYTE, unit: 'MB' },
      { name: "The page's process after the last", value: after.processBytes / MEGABYTE, unit: 'MB' },
      growth('JavaScript heap', 'heapBytes', 1.1),
      growth("The page's process", 'processBytes', 1.1),
      growth('DOM nodes', 'nodes', 1),
      growth('Listeners', 'listeners', 1),
      { name: 'WebGL contexts left', value: after.contexts, unit: '', atMost: 0 },
      { name: 'Workers left', value: after.workers, unit: '', atMost: 0 },
    ]
  })
}

async function reopen(studio: OpenStudio, times: number): Promise<void> {
  for (let time = 0; time < times; time++) {
    await studio.page.locator('.welcome-link', { hasText: 'dungeon' }).click()
    await studio.page.waitForFunction(() => document.querySelector('[aria-label="Trace hash"]') !== null)
    await studio.settle()
    await close(studio)
  }
}

async function close({ page, command }: OpenStudio): Promise<void> {
  await command('close')
  await page.locator('.welcome').waitFor()
}

async function heldBy({ app, page, devtools, webgl }: OpenStudio) {
  // A worker takes a moment to end, and what one collection frees may hold more for the next.
  for (let round = 0; round < 3; round++) {
    await page.waitForTimeout(1000)
    await devtools.send('HeapProfiler.collectGarbage')
  }
  const { usedSize } = await devtools.send('Runtime.getHeapUsage')
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters')
  const { targetInfos } = await devtools.send('Target.getTargets')
  const kilobytes = await app.evaluate(async ({ app, BrowserWindow }) => {
    await new Promise(setImmediate)
    const pid = BrowserWindow.getAllWindows()[0]!.webContents.getOSProcessId()
    return app.getAppMetrics().find((metrics) => metrics.pid === pid)!.memory.workingSetSize
  })
  return {
    heapBytes: usedSize,
    processBytes: kilobytes * 1024,
    nodes,
    listeners: jsEventListeners,
    contexts: await webgl.liveContexts(),
    workers: targetInfos.filter(({ type }) => type === 'worker').length,
  }
}
