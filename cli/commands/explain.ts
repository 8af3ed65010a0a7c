import { totalmem } from 'node:os'
import {
  explain,
  seconds,
  type ExplainedFear,
  type ExplainedRequest,
  type Explanation,
} from '@drover/core/internal/analysis/explanation'
import { recordScenario } from '@drover/core/internal/analysis/runs'
import { coordinates } from '@drover/core/internal/problems'
import { examples, wholeNumberParser } from '../arguments.ts'
import { withProject } from '../open-project.ts'
import { printResult, type OutputOptions } from '../output.ts'
import { playScenario, SCENARIO_HELP, seedOption } from '../play-scenario.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly actor: string
  readonly at: number
  readonly seed?: number
}

const DAY_MS = 86_400_000
const INDENT = ' '.repeat(9)

export const explainCommand = projectCommand(
  'explain',
  'say why an actor moves as it does at a moment of a scenario',
)
  .argument('<scenario>', SCENARIO_HELP)
  .requiredOption('--actor <id>', 'whom to explain')
  .requiredOption('--at <ms>', 'the moment, in milliseconds from the start', wholeNumberParser(0, DAY_MS))
  .addOption(seedOption())
  .addHelpText('after', examples('explain keep boss-fight --actor healer --at 14000'))
  .action((directory: string, name: string, options: Options) =>
    withProject(directory, async (open) => {
      const played = await playScenario(open, name, async (level, tuning, scenario) => {
        const run = await recordScenario(level, tuning, scenario, {
          seed: options.seed,
          mostRecordingBytes: totalmem(),
        })
        return { run, tuning, frame: level.frame }
      })
      const explanation = explain(played, options.actor, options.at)
      printResult({ json: { seed: played.run.seed, ...explanation }, lines: describe(explanation) }, options)
    }),
  )

const row = (heading: string, text: string): string => `${heading.padEnd(INDENT.length)}${text}`

function describe({ atMs, summary, requests, fear }: Explanation): string[] {
  return [
    `At ${seconds(atMs)}, ${summary}`,
    ...(fear ? describeFear(fear) : []),
    ...requests.flatMap(describeRequest),
  ]
}

function describeRequest(request: ExplainedRequest): string[] {
  const { standing, source, priority, behaviour = 'the scenario', askedAtMs, intent, verdict } = request
  const asked = `${source} (${priority}), asked by ${behaviour} at ${seconds(askedAtMs)}`
  return ['', row(standing, asked), INDENT + intent, INDENT + verdict]
}

function describeFear({ band, bandReason, draw, result, refused }: ExplainedFear): string[] {
  return [
    '',
    row('band', `${band}: ${bandReason}`),
    row('draw', draw),
    row('result', result),
    ...refused.map(({ atMs, position, outcome, reason }) =>
      row('refused', `${coordinates(position)} at ${seconds(atMs)}, ${outcome}: ${reason}`),
    ),
  ]
}
