// Holds the hunt's steering against blind chance on planted faults, and measures its speed and its memory.
import { readFile } from 'node:fs/promises'
import { hunt, type HuntInput, type HuntOptions, type HuntReport } from '@drover/core/internal/analysis/hunt'
import { inlineBakers } from '@drover/core/internal/bake/tiles'
import { threadWorkers } from '@drover/core/internal/node'
import { Pipeline } from '@drover/core/internal/pipeline'
import { PROJECT_FILE, TUNING_FILE } from '@drover/core/internal/project'
import { formatDocument } from '@drover/core/internal/settings'
import { inCheckout } from './checkout.ts'
import { timeMs, type Figure } from './figure.ts'

const WORKER = inCheckout('out/cli/task-worker.js')
const SAMPLE = inCheckout('resources/samples/dungeon/')
const SEEDS = [1, 2, 3, 4, 5, 6]
/** A fault that is not found by then counts as found then, which flatters chance. */
const MOST_RUNS = 256
/** Ten times a hunt's default. The workers' heaps grow to their working size in the first few hundred. */
const MEASURED_RUNS = 10_000

const piece = (
  id: string,
  position: number[],
  [widthYards, heightYards, depthYards]: number[],
  shape = 'box',
) => ({
  id,
  shape,
  position,
  widthYards,
  heightYards,
  depthYards,
})
const square = (x: number, y: number, z: number, half: number): number[][] => [
  [x - half, y, z - half],
  [x + half, y, z - half],
  [x + half, y, z + half],
  [x - half, y, z + half],
]

/** A walled plain, 400 yd square and 6 yd up. It has a pit in its middle, a room with a doorway, and a patch of lava. */
const PLANTED = {
  world: { worldUnitsPerYard: 1 },
  bake: { cellSizeYards: 0.5, pruneIslands: true },
  agents: [{ id: 'default', dropYards: 8 }],
  spawns: [{ id: 'start', position: [-100, 6, 0] }],
  pieces: [
    ...[-1, 1].flatMap((side) => [
      piece(`half${side}`, [side * 102.5, 0, 0], [195, 6, 400]),
      piece(`strip${side}`, [0, 0, side * 102.5], [10, 6, 195]),
      piece(`wall-x${side}`, [side * 200, 6, 0], [1, 4, 400]),
      piece(`wall-z${side}`, [0, 6, side * 200], [400, 4, 1]),
      piece(`room-x${side}`, [120 + side * 10, 6, 120], [1, 4, 21]),
      piece(`door-post${side}`, [120 + side * 5.8, 6, 110], [8.4, 4, 1]),
    ]),
    piece('room-back', [120, 6, 130], [21, 4, 1]),
    piece('pit', [0, -1, 0], [10, 1, 10]),
  ],
  zones: [
    { id: 'lava', outline: square(-120, 6, 90, 8) },
    { id: 'trap', outline: square(120, 6, 113, 1) },
  ],
}

const PLANTS: Record<string, (fault: HuntReport['faults'][number]) => boolean> = {
  'a pit': ({ code }) => code === 'no-way-back',
  'a trap behind a doorway': ({ message }) => message.includes('"trap"'),
  'lava on open ground': ({ message }) => message.includes('"lava"'),
}

/** Any ground as likely as any other of its size, and any pair. */
const blindChance: NonNullable<HuntOptions['steering']> = ({ places }, pairs) => ({
  nextPlace(draw) {
    let left = draw(
      0,
      places.reduce((sum, { squareYards }) => sum + squareYards, 0),
    )
    return {
      ...(places.find(({ squareYards }) => (left -= squareYards) < 0) ?? places[0]!),
      feature: undefined,
    }
  },
  nextPair: (draw) => pairs[Math.floor(draw(0, pairs.length))],
  learn() {},
})

export async function benchHunt(): Promise<Figure[]> {
  const planted = { [PROJECT_FILE]: formatDocument({ formatVersion: 1, ...PLANTED }) }
  const sample = Object.fromEntries(
    await Promise.all(
      [PROJECT_FILE, TUNING_FILE].map(
        async (file) => [file, await readFile(new URL(file, SAMPLE), 'utf8')] as const,
      ),
    ),
  )
  return [...(await withGame(sample, speedAndMemory)), ...(await withGame(planted, steering))]
}

async function withGame(
  documents: HuntInput['documents'],
  measure: (game: HuntInput) => Promise<Figure[]>,
): Promise<Figure[]> {
  const pipeline = new Pipeline({ read: (path) => readFile(new URL(path, SAMPLE)), bakers: inlineBakers })
  const figures = await measure({
    documents,
    withLevel: (project, work) => pipeline.withLevel(project, {}, work),
  })
  await pipeline.dispose()
  return figures
}

async function speedAndMemory(game: HuntInput): Promise<Figure[]> {
  const peakBytes = { early: 0, whole: 0 }
  const onReport = ({ runs }: HuntReport): void => {
    peakBytes.whole = Math.max(peakBytes.whole, process.memoryUsage.rss())
    if (runs <= MEASURED_RUNS / 10) peakBytes.early = peakBytes.whole
  }
  const options = { workers: threadWorkers(WORKER, 2), runs: MEASURED_RUNS, examines: false, onReport }
  const ms = await timeMs(() => hunt(game, options))
  return [
    {
      name: 'Encounters a minute in the dungeon, two workers',
      value: (60_000 * MEASURED_RUNS) / ms,
      unit: '',
      atLeast: 1000,
    },
    { name: 'Peak memory of the process', value: peakBytes.whole / 2 ** 20, unit: 'MB' },
    {
      name: 'The same, against that after a tenth of the runs',
      value: peakBytes.whole / peakBytes.early,
      unit: '×',
      atMost: 1.2,
    },
  ]
}

async function steering(game: HuntInput): Promise<Figure[]> {
  const [steered, blind] = [
    await meanRunsToFind(game, {}),
    await meanRunsToFind(game, { steering: blindChance }),
  ]
  const sum = (runs: readonly number[]): number => runs.reduce((total, each) => total + each)
  return [
    ...Object.keys(PLANTS).flatMap((plant, index) => [
      { name: `Runs to find ${plant}, steered`, value: steered[index]!, unit: '' },
      { name: 'The same by blind chance', value: blind[index]!, unit: '' },
    ]),
    {
      name: 'Runs that chance needs, against steering',
      value: sum(blind) / sum(steered),
      unit: '×',
      atLeast: 1.2,
    },
  ]
}

/** For each plant. */
async function meanRunsToFind(game: HuntInput, manner: Pick<HuntOptions, 'steering'>): Promise<number[]> {
  const runsToFind = ({ faults }: HuntReport): number[] =>
    Object.values(PLANTS).map((isIt) =>
      Math.min(MOST_RUNS, ...faults.filter(isIt).map(({ firstRun }) => firstRun)),
    )
  const means = Object.keys(PLANTS).map(() => 0)
  for (const seed of SEEDS) {
    const controller = new AbortController()
    const report = await hunt(game, {
      ...manner,
      workers: threadWorkers(WORKER, 2),
      seed,
      runs: MOST_RUNS,
      examines: false,
      signal: controller.signal,
      onReport(soFar) {
        if (Math.max(...runsToFind(soFar)) < MOST_RUNS) controller.abort()
      },
    })
    runsToFind(report).forEach((runs, index) => (means[index]! += runs / SEEDS.length))
  }
  return means
}
