// The whole job on the terrain, and on one with ten times the area, each in a fresh process.
import { execFile } from 'node:child_process'
import { mkdtemp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { ROOT } from './checkout.ts'
import type { Figure } from './figure.ts'
import type { ScaleResult, Stage } from './scale-job.ts'
import { withScratch } from './scratch.ts'
import { objOf, terrain } from './terrain.ts'

const JOB = join(ROOT, 'out/bench/scale-job.js')
const SMALL_SIDE_YARDS = 500
const GROWTH = 10
const STAGES: readonly Stage[] = ['import', 'bake', 'validate', 'simulate']

export const benchScale = (): Promise<Figure[]> =>
  withScratch(async (scratch) => {
    async function jobOn(sideYards: number): Promise<ScaleResult> {
      const folder = await mkdtemp(join(scratch, 'job-'))
      const map = join(folder, 'terrain.obj')
      await writeFile(map, objOf(terrain(sideYards)))
      const { stdout } = await promisify(execFile)(process.execPath, [JOB, map, join(folder, 'project')])
      return JSON.parse(stdout) as ScaleResult
    }
    const small = await jobOn(SMALL_SIDE_YARDS)
    const large = await jobOn(SMALL_SIDE_YARDS * Math.sqrt(GROWTH))

    return [
      ...figuresOf('500,000 triangles', small),
      ...figuresOf('5 million triangles', large),
      {
        name: 'Time for ten times the triangles',
        value: totalMs(large) / totalMs(small),
        unit: '×',
        atMost: 12,
      },
      {
        name: 'Validation against the bake, at 5 million',
        value: large.ms.validate / large.ms.bake,
        unit: '×',
        atMost: 1.5,
      },
      { name: 'Peak memory for 5 million', value: large.peakMegabytes.simulate, unit: 'MB', atMost: 4000 },
    ]
  })

const totalMs = ({ ms }: ScaleResult): number => STAGES.reduce((sum, stage) => sum + ms[stage], 0)

function figuresOf(size: string, { ms, peakMegabytes, estimate, bakeMegabytes }: ScaleResult): Figure[] {
  return [
    ...STAGES.map((stage) => ({ name: `${size}: ${stage}`, value: ms[stage], unit: 'ms' })),
    { name: `${size}: peak memory`, value: peakMegabytes.simulate, unit: 'MB' },
    { name: `${size}: the bake's time against its estimate`, value: ms.bake / estimate.timeMs, unit: '×' },
    {
      name: `${size}: the bake's memory against its estimate`,
      value: bakeMegabytes / estimate.memoryMegabytes,
      unit: '×',
    },
  ]
}
