import { testPath } from '@drover/core/internal/bake/validation'
import { coordinates } from '@drover/core/internal/problems'
import { agentNamed } from '@drover/core/internal/project'
import type { Vec3 } from '@drover/core/internal/space'
import { agentOption, examples, parsePosition } from '../arguments.ts'
import { withProject } from '../open-project.ts'
import { printResult, type OutputOptions } from '../output.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly from: Vec3
  readonly to: Vec3
  readonly agent?: string
}

export const pathCommand = projectCommand(
  'path',
  'find a path between two points; exits 1 unless it is complete',
)
  .requiredOption('--from <x,y,z>', 'the start, in world coordinates', parsePosition)
  .requiredOption('--to <x,y,z>', 'the goal, in world coordinates', parsePosition)
  .addOption(agentOption())
  .addHelpText('after', examples('path keep --from=-58,0,0 --to=34,4,0'))
  .action((directory: string, options: Options) =>
    withProject(directory, async ({ project, pipeline, baking }) => {
      const { id } = agentNamed(project, options.agent)
      const path = await pipeline.withNavMeshes(project, baking, (navmeshes, { geometry }) =>
        testPath(navmeshes.get(id)!, geometry.frame, options.from, options.to),
      )
      const lines = [path.message, ...path.points.map((point) => `  ${coordinates(point)}`)]
      printResult({ json: path, lines, foundProblem: path.status !== 'complete' }, options)
    }),
  )
