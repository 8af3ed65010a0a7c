// What the window's thread and WebGL have to do, with the 500,000-triangle terrain loaded.
import { join } from 'node:path'
import type { Figure } from '../figure.ts'
import { longestTaskDuring } from './longest-task.ts'
import { withStudio, type OpenStudio } from './open-studio.ts'
import { SCENARIOS, writeTerrainProject } from './terrain-project.ts'

const LONGEST_TASK_MS = 100
const PLANTED_TASK_MS = 400
const IDLE_MS = 2000
const PLAYED_MS = 1500
const BOTTOM_PANELS = ['timeline', 'problems', 'statistics']

export async function benchResponsiveness(scratch: string): Promise<Figure[]> {
  const project = join(scratch, 'terrain')
  await writeTerrainProject(project)
  return withStudio(project, async (studio) => {
    const { page, webgl, command } = studio
    const figures: Figure[] = []
    async function measure(name: string, work: () => Promise<unknown>): Promise<void> {
      const { threadMs, clockMs } = await longestTaskDuring(studio, work)
      figures.push(
        { name: `Longest task ${name}`, value: threadMs, unit: 'ms', atMost: LONGEST_TASK_MS },
        { name: '  by the clock, with its waits', value: clockMs, unit: 'ms' },
      )
    }

    // Each is loaded now, so that all of them are there when the run arrives.
    for (const panel of BOTTOM_PANELS) await command(`panel-${panel}`)
    const forFew = await drawCallsInFrame(studio)
    await measure('during a bake', () => jobOf(studio, () => command('bake')))
    await measure('during a run of 1,000 bots, and as it arrives', () =>
      jobOf(studio, () => chooseScenario(studio, SCENARIOS.many)),
    )
    const forMany = await drawCallsInFrame(studio)
    await measure('as it plays, beside each panel in turn', () => playBesidePanels(studio))
    await measure('during an audit', () => jobOf(studio, () => command('audit-fear')))
    await page.locator('.audit-bar select').waitFor()
    const idle = await webgl.drawCallsOf(() => page.waitForTimeout(IDLE_MS))
    const planted = await longestTaskDuring(studio, () => plantLongTask(studio))

    return [
      ...figures,
      {
        name: `A planted task of ${PLANTED_TASK_MS} ms, which must be caught`,
        value: planted.threadMs,
        unit: 'ms',
        atLeast: LONGEST_TASK_MS,
      },
      { name: 'Draw calls in a frame of 1,000 bots', value: forMany, unit: '', atLeast: 1 },
      { name: 'That, against a frame of 100', value: forMany / forFew, unit: '×', atMost: 1 },
      { name: 'Draw calls while idle', value: idle, unit: '', atMost: 0 },
    ]
  })
}

/** Sees a job start and end, and its result drawn. */
async function jobOf({ page, webgl, settle }: OpenStudio, start: () => Promise<unknown>): Promise<void> {
  await webgl.drawCallsOf(async () => {
    const hasJob = () => document.querySelector('.job') !== null
    await Promise.all([page.waitForFunction(hasJob, undefined, { polling: 20 }), start()])
    await settle()
  })
}

function chooseScenario({ page }: OpenStudio, name: string): Promise<unknown> {
  return page.locator('select[aria-label="Scenario"]').selectOption(name)
}

/** At the start, so that both runs show the same kinds of thing. */
async function drawCallsInFrame({ webgl, command }: OpenStudio): Promise<number> {
  await command('restart')
  return webgl.drawCallsOf(() => command('step'))
}

async function playBesidePanels({ page, command }: OpenStudio): Promise<void> {
  const playheadMs = () =>
    page.evaluate(() => Number(document.querySelector<HTMLInputElement>('[aria-label="Playhead"]')!.value))
  for (const panel of BOTTOM_PANELS) {
    await command(`panel-${panel}`)
    const untilMs = (await playheadMs()) + PLAYED_MS
    await command('play')
    while ((await playheadMs()) < untilMs) await page.waitForTimeout(100)
    await command('play')
  }
}

function plantLongTask({ page }: OpenStudio): Promise<void> {
  return page.evaluate(async (ms) => {
    await new Promise((resolve) => setTimeout(resolve))
    for (const end = performance.now() + ms; performance.now() < end;);
    await new Promise((resolve) => setTimeout(resolve))
  }, PLANTED_TASK_MS)
}
