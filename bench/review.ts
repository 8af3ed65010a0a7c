// `drover review` on an hour of 100 actors that walk about the sample dungeon, in a fresh process.
import { execFile } from 'node:child_process'
import { createWriteStream } from 'node:fs'
import { cp, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline as pipe } from 'node:stream/promises'
import { promisify } from 'node:util'
import type { Review } from '@drover/core/internal/analysis/review'
import { inlineBakers } from '@drover/core/internal/bake/tiles'
import { Pipeline } from '@drover/core/internal/pipeline'
import { PROJECT_FILE, projectFormat } from '@drover/core/internal/project'
import { drawsFor } from '@drover/core/internal/random'
import { middleOf, PathFollower, type Level } from '@drover/core/internal/runtime/navigation'
import { parseDocument, valueOrThrow } from '@drover/core/internal/settings'
import { toWorld, type Vec3 } from '@drover/core/internal/space'
import { ROOT } from './checkout.ts'
import { timeMs, type Figure } from './figure.ts'
import { withScratch } from './scratch.ts'

const ACTORS = 100
const SAMPLE_MS = 50
const HOUR_MS = 3_600_000
const STEP_YARDS = 0.3
const TOUR_STOPS = 12
/** Has the process say how much memory it took. */
const PEAK =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))'

export const benchReview = (): Promise<Figure[]> =>
  withScratch(async (scratch) => {
    const [folder, file] = [join(scratch, 'dungeon'), join(scratch, 'hour.csv')]
    await cp(join(ROOT, 'resources/samples/dungeon'), folder, { recursive: true })
    const text = await readFile(join(folder, PROJECT_FILE), 'utf8')
    const project = valueOrThrow(parseDocument(text, PROJECT_FILE, projectFormat))
    const pipeline = new Pipeline({ read: (path) => readFile(join(folder, path)), bakers: inlineBakers })
    const tours = await pipeline.withLevel(project, {}, (level) =>
      Promise.resolve(Array.from({ length: ACTORS }, (_, actor) => tourOf(level, actor))),
    )
    await pipeline.dispose()
    await pipe(rowsOf(tours), createWriteStream(file))

    const args = ['--import', PEAK, join(ROOT, 'out/cli/drover.js'), 'review', folder, file, '--json']
    let output = { stdout: '', stderr: '' }
    const ms = await timeMs(async () => {
      // It exits 1 for a problem, such as a walk through one of the dungeon's zones.
      output = await promisify(execFile)(process.execPath, args, { maxBuffer: 2 ** 30 }).catch(
        (error: unknown) => error as typeof output,
      )
    })
    const { actors, durationMs } = JSON.parse(output.stdout) as Review
    if (actors !== ACTORS || durationMs !== HOUR_MS)
      throw new Error(`The review was not whole: ${output.stderr}`)
    const peakMegabytes = Number(/^peak (\d+)/m.exec(output.stderr)?.[1]) / 1000
    return [
      { name: 'Review of an hour of 100 actors at 20 samples a second', value: ms, unit: 'ms' },
      { name: 'Its speed against real time', value: HOUR_MS / ms, unit: '×', atLeast: 100 },
      { name: 'Its peak memory', value: peakMegabytes, unit: 'MB', atMost: 1000 },
    ]
  })

/** The cells x, y and z of each sample of a walk that ends where it began. */
function tourOf({ navmesh, frame }: Level, actor: number): string[] {
  const draw = drawsFor('review', actor)
  const home = navmesh.graph.islands().reduce((most, each) => (each.length > most.length ? each : most))
  const stops = Array.from({ length: TOUR_STOPS }, () => middleOf(home[Math.floor(draw(0, home.length))]!))
  const path = stops.flatMap(
    (stop, index) => navmesh.open.findWalk(stop, stops[(index + 1) % TOUR_STOPS]!).points,
  )
  const follower = new PathFollower()
  const samples: Vec3[] = []
  follower.place(...path[0]!, 1)
  while (follower.next < path.length) {
    follower.advance(path, STEP_YARDS, undefined)
    samples.push(toWorld(frame, follower.position))
  }
  return samples.map((sample) => sample.map((value) => value.toFixed(3)).join())
}

function* rowsOf(tours: readonly string[][]): Generator<string> {
  yield 'atMs,actor,x,y,z\n'
  for (let sample = 0; sample * SAMPLE_MS <= HOUR_MS; sample++)
    yield tours
      .map((tour, actor) => `${sample * SAMPLE_MS},guard-${actor},${tour[sample % tour.length]!}\n`)
      .join('')
}
