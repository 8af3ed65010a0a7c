import { tileFileAt } from '@drover/core/internal/bake/opened'
import { explainSpot } from '@drover/core/internal/bake/validation'
import { coordinates } from '@drover/core/internal/problems'
import { agentNamed } from '@drover/core/internal/project'
import { toLocal, type Vec3 } from '@drover/core/internal/space'
import { agentOption, examples, parsePosition } from '../arguments.ts'
import { withProject } from '../open-project.ts'
import { printResult, type OutputOptions } from '../output.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly at: Vec3
  readonly agent?: string
}

export const whyCommand = projectCommand(
  'why',
  'say why a spot cannot be walked on, and which setting would change that; exits 1 unless it can',
)
  .requiredOption('--at <x,y,z>', 'a point on or just above the surface, in world coordinates', parsePosition)
  .addOption(agentOption())
  .addHelpText('after', examples('why keep --at=12,0,-4.5'))
  .action((directory: string, options: Options) =>
    withProject(directory, async ({ project, pipeline, baking }) => {
      const agent = agentNamed(project, options.agent)
      const explanation = await pipeline.withLevel(project, baking, (level, { geometry, agents }) => ({
        ...explainSpot(project, geometry, level, agent, options.at),
        tileFile: tileFileAt(agents[0]!, toLocal(geometry.frame, options.at)),
      }))
      const { stage, position, tile, tileFile, message, fix } = explanation
      const lines = [
        `At ${coordinates(position)}, in ${tileFile ?? `tile (${tile.x}, ${tile.z})`}: ${stage}`,
        message,
        ...(fix
          ? [
              `${stage === 'server-filter' ? 'To let the unit in' : 'Tried on that tile, and works'}: ${fix.title}.`,
            ]
          : []),
      ]
      printResult({ json: explanation, lines, foundProblem: stage !== 'walkable' }, options)
    }),
  )
