import { placesLinks } from '@drover/core/internal/bake/links'
import type { AgentBake, BakeEstimate } from '@drover/core/internal/bake/tiles'
import { counted, figure } from '@drover/core/internal/problems'
import type { Agent } from '@drover/core/internal/project'
import { examples, jobsOption } from '../arguments.ts'
import { withProject, type OpenProject } from '../open-project.ts'
import { printResult, type OutputOptions, type Result } from '../output.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly jobs?: number
  readonly force?: boolean
  readonly estimate?: boolean
}

export const bakeCommand = projectCommand(
  'bake',
  "bake each agent's navmesh, reusing the tiles that have not changed",
)
  .addOption(jobsOption())
  .option('--force', 'bake every tile, whatever the cache holds')
  .option('--estimate', 'bake nothing: say what it would take, and the rounded sizes it would use')
  .addHelpText('after', examples('bake keep', 'bake keep --estimate'))
  .action(async (directory: string, options: Options) => {
    printResult(await withProject(directory, (open) => bake(open, options), options.jobs), options)
  })

async function bake(
  { project, pipeline, baking }: OpenProject,
  { force, estimate: onlyEstimate }: Options,
): Promise<Result> {
  if (!onlyEstimate) pipeline.startBakers()
  const estimate = await pipeline.estimate(project, { force })
  if (onlyEstimate)
    return { json: estimate, lines: [describeEstimate(estimate), ...estimate.agents.map(describeAgent)] }
  if (estimate.tilesToBake > 0) console.error(describeEstimate(estimate))

  const start = performance.now()
  const { agents } = await pipeline.bake(project, { ...baking, force })
  const bakeMs = Math.round(performance.now() - start)
  const summaries = agents.map(({ stats }, index) => ({ ...estimate.agents[index]!, ...stats }))
  return {
    json: { ...agents[0]!.stats, bakeMs, agents: summaries },
    lines: [...agents.map(describeBake), `Done in ${figure(bakeMs)} ms.`],
  }
}

function describeEstimate({ tiles, tilesToBake, timeMs, memoryMegabytes }: BakeEstimate): string {
  return `${figure(tilesToBake)} of ${counted(tiles, 'tile')} to bake: about ${figure(Math.ceil(timeMs / 100) / 10)} s and ${figure(memoryMegabytes)} MB.`
}

function describeAgent({ id, heightYards, radiusYards, climbYards, slopeDegrees }: Agent): string {
  return `Agent "${id}" is baked with height ${heightYards} yd, radius ${radiusYards} yd, climb ${climbYards} yd and slope ${slopeDegrees}°.`
}

function describeBake({ agent, stats }: AgentBake): string {
  const size = `${counted(stats.tiles, 'tile')}, ${counted(stats.polygons, 'polygon')}, ${figure(stats.walkableSquareYards, 0)} yd² walkable`
  const placed = placesLinks(agent)
    ? ` Placed ${counted(stats.drops, 'drop')} and ${counted(stats.jumps, 'jump')}.`
    : ''
  return `Agent "${agent.id}": ${size} (${figure(stats.bakedTiles)} baked, ${figure(stats.cachedTiles)} from the cache).${placed}`
}
