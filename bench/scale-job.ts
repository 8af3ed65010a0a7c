// The whole job on one map, as a process of its own: `scale-job.js MAP_FILE NEW_PROJECT_FOLDER` prints a `ScaleResult`.
import { basename, dirname } from 'node:path'
import { runScenario } from '@drover/core/internal/analysis/runs'
import type { BakeEstimate } from '@drover/core/internal/bake/tiles'
import { Folder, ProjectFolder, threadBakers, threadCheckers } from '@drover/core/internal/node'
import { importMap, Pipeline, previewMap, starterScenario } from '@drover/core/internal/pipeline'
import { PROJECT_FILE, projectFormat } from '@drover/core/internal/project'
import { defaultTuning } from '@drover/core/internal/runtime/tuning'
import { parseDocument, valueOrThrow } from '@drover/core/internal/settings'
import { scenarioFormat } from '@drover/core/internal/simulation/scenario'
import { inCheckout } from './checkout.ts'

export type Stage = 'import' | 'bake' | 'validate' | 'simulate'

export interface ScaleResult {
  readonly triangles: number
  readonly findings: number
  readonly ms: Readonly<Record<Stage, number>>
  /** The most that the process has held by the end of each stage, its workers included. */
  readonly peakMegabytes: Readonly<Record<Stage, number>>
  readonly estimate: BakeEstimate
  /** The most that the process held during the bake, over what it held before. */
  readonly bakeMegabytes: number
}

const WORKERS = 2
const MEGABYTE = 2 ** 20

const [mapFile, projectFolder] = process.argv.slice(2) as [string, string]
const folder = new ProjectFolder(projectFolder)
const bakers = threadBakers(inCheckout('out/cli/bake-worker.js'), WORKERS)
const checkers = threadCheckers(inCheckout('out/cli/check-worker.js'), WORKERS)
const pipeline = new Pipeline({ read: folder.read, bakers, checkers, cache: folder.cache })
const [ms, peakMegabytes] = [{}, {}] as [Record<Stage, number>, Record<Stage, number>]

async function timed<Result>(stage: Stage, work: () => Promise<Result>): Promise<Result> {
  const start = performance.now()
  const result = await work()
  ms[stage] = performance.now() - start
  peakMegabytes[stage] = process.resourceUsage().maxRSS / 1024
  return result
}

async function megabytesAddedBy(work: () => Promise<unknown>): Promise<number> {
  const before = process.memoryUsage.rss()
  let most = before
  const sample = (): void => void (most = Math.max(most, process.memoryUsage.rss()))
  const sampling = setInterval(sample, 20)
  await work()
  sample()
  clearInterval(sampling)
  return (most - before) / MEGABYTE
}

const { project, geometry } = await timed('import', async () => {
  const preview = await previewMap(basename(mapFile), new Folder(dirname(mapFile)).read)
  const { projectText, files } = importMap(undefined, preview, { worldUnitsPerYard: 1, up: 'y' })
  await folder.write({ ...files, [PROJECT_FILE]: projectText })
  const project = valueOrThrow(parseDocument(projectText, PROJECT_FILE, projectFormat))
  return { project, geometry: await pipeline.geometry(project) }
})

const baked = await timed('bake', async () => ({
  estimate: await pipeline.estimate(project),
  bakeMegabytes: await megabytesAddedBy(() => pipeline.bake(project)),
}))

const findings = await timed('validate', () => pipeline.validate(project))

await timed('simulate', () =>
  pipeline.withLevel(project, {}, (level) => {
    const scenario = valueOrThrow(parseDocument(starterScenario(level), 'first-fight.json', scenarioFormat))
    return runScenario(level, defaultTuning, scenario)
  }),
)
await pipeline.dispose()

const triangles = geometry.floorSides.length
const result: ScaleResult = { triangles, findings: findings.length, ms, peakMegabytes, ...baked }
console.log(JSON.stringify(result))
