import { groupFindings, validate, type Finding } from '@drover/core/internal/bake/validation'
import { coordinates, counted, formatProblem } from '@drover/core/internal/problems'
import { PROJECT_FILE } from '@drover/core/internal/project'
import { placeProblems } from '@drover/core/internal/settings'
import { examples } from '../arguments.ts'
import { withProject } from '../open-project.ts'
import { printResult, type OutputOptions } from '../output.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly all?: boolean
  readonly strict?: boolean
}

const SHOWN_IN_GROUP = 5

export const validateCommand = projectCommand(
  'validate',
  'check each navmesh against the map and its markup; exits 1 on an error that is not waived',
)
  .option('--strict', 'exit 1 on a warning too')
  .option('--all', `list every finding, not only the worst ${SHOWN_IN_GROUP} of each kind`)
  .addHelpText('after', examples('validate keep', 'validate keep --strict --json'))
  .action((directory: string, options: Options) =>
    withProject(directory, async ({ project, pipeline, baking, documents }) => {
      const found = await pipeline.withLevel(project, baking, (level, { geometry }) =>
        validate(project, geometry, level),
      )
      const placed = placeProblems(documents[PROJECT_FILE]!, PROJECT_FILE, found)
      const [findings, waived] = [
        placed.filter((finding) => !finding.waived),
        placed.filter((finding) => finding.waived),
      ]
      const count = (severity: string): number =>
        findings.filter((finding) => finding.severity === severity).length
      const summary = [
        ...['error', 'warning', 'note'].map((severity) => counted(count(severity), severity)),
        `${waived.length} waived`,
      ]

      const lines = [
        ...listed(findings, options.all ? Infinity : SHOWN_IN_GROUP, project.agents.length > 1),
        `${summary.join(', ')}.`,
      ]
      const foundProblem = count('error') + (options.strict ? count('warning') : 0) > 0
      printResult({ json: { findings, waived }, lines, foundProblem }, options)
    }),
  )

function listed(all: readonly Finding[], most: number, namesAgents: boolean): string[] {
  return groupFindings(all).flatMap(({ code, title, findings }) => [
    `${findings[0]!.severity} ${code}: ${title} (${findings.length})`,
    ...findings.slice(0, most).map((finding) => {
      const agent = namesAgents && finding.agent ? `[${finding.agent}] ` : ''
      return `  ${agent}${finding.position ? `at ${coordinates(finding.position)} ` : ''}${formatProblem(finding)}`
    }),
    ...(findings.length > most ? [`  and ${findings.length - most} more, which --all lists.`] : []),
    '',
  ])
}
