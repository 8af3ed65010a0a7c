import { groupFindings, type Finding } from '@drover/core/internal/bake/validation'
import { coordinates, counted, figure, formatProblem } from '@drover/core/internal/problems'
import { PROJECT_FILE } from '@drover/core/internal/project'
import { placeProblems } from '@drover/core/internal/settings'
import { examples, jobsOption } from '../arguments.ts'
import { findingsOf } from '../findings.ts'
import { withProject } from '../open-project.ts'
import { printResult, type OutputOptions } from '../output.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly all?: boolean
  readonly strict?: boolean
  readonly jobs?: number
}

const SHOWN_IN_GROUP = 5

export const validateCommand = projectCommand(
  'validate',
  'check each navmesh against the map and its markup; exits 1 on an error that is not waived',
)
  .option('--strict', 'exit 1 on a warning too')
  .option(
    '--all',
    `list every finding, not only the worst ${SHOWN_IN_GROUP} of each kind, and each island that no player meets`,
  )
  .addOption(jobsOption())
  .addHelpText('after', examples('validate keep', 'validate keep --strict --json'))
  .action((directory: string, options: Options) =>
    withProject(
      directory,
      async (open) => {
        const { project, documents } = open
        const placed = placeProblems(documents[PROJECT_FILE]!, PROJECT_FILE, await findingsOf(open))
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
      },
      options.jobs,
    ),
  )

function listed(all: readonly Finding[], most: number, namesAgents: boolean): string[] {
  return groupFindings(all).flatMap(({ code, title, findings }) => [
    `${findings[0]!.severity} ${code}: ${title} (${findings.length})`,
    ...findings.slice(0, most).flatMap((finding) => {
      const agent = namesAgents && finding.agent ? `[${finding.agent}] ` : ''
      const parts = most === Infinity && finding.parts && finding.parts.length > 1 ? finding.parts : []
      return [
        `  ${agent}${finding.position ? `at ${coordinates(finding.position)} ` : ''}${formatProblem(finding)}`,
        ...parts.map(
          ({ position, squareYards }) => `    at ${coordinates(position)} ${figure(squareYards, 1)} yd²`,
        ),
      ]
    }),
    ...(findings.length > most ? [`  and ${findings.length - most} more, which --all lists.`] : []),
    '',
  ])
}
