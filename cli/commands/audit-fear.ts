import { basename, join } from 'node:path'
import {
  auditFear,
  auditReport,
  auditSettingsOf,
  describeAudit,
  describeHotspot,
  FAULT_KINDS,
  FAULTS,
  hotspotScenario,
  reachOfAudit,
  type FaultKind,
  type FearAudit,
} from '@drover/core/internal/analysis/audit'
import { refuseProjectFile, writeOutputs } from '@drover/core/internal/node'
import { coordinates, counted, DroverError, suggestName } from '@drover/core/internal/problems'
import { CACHE_FOLDER } from '@drover/core/internal/project'
import { MAX_SEED } from '@drover/core/internal/runtime/commands'
import { InvalidArgumentError, Option } from 'commander'
import { addScenario } from '../add-scenario.ts'
import { examples, jobsOption, parsePositive, parseRegion, wholeNumberParser } from '../arguments.ts'
import { withProject, type OpenProject } from '../open-project.ts'
import { printResult, progressOf, type OutputOptions, type Result } from '../output.ts'
import { projectCommand } from '../project-command.ts'
import { taskWorkers } from '../task-workers.ts'

interface Options extends OutputOptions {
  readonly agent?: string
  readonly victimAgent?: string
  readonly region?: readonly number[]
  readonly zone?: string
  readonly spacing?: number
  readonly bearings?: number
  readonly seeds?: number
  readonly seed?: number
  readonly casterYards?: number
  readonly fearMs?: number
  readonly out?: string
  readonly saveScenario?: number
  readonly failOn?: readonly FaultKind[]
  readonly jobs?: number
}

const REPORT_FILE = `${CACHE_FOLDER}/fear-audit.html`
const SHOWN_OF_KIND = 5

export const auditFearCommand = projectCommand(
  'audit-fear',
  'cast fears all over the navmesh, and rank the places where they go wrong; exits 1 on a hotspot',
)
  .addOption(
    new Option(
      '--region <corners>',
      'cast fears only between two corners: x,y,x,y along the ground (x,z,x,z where Y is up), or x,y,z,x,y,z',
    )
      .argParser(parseRegion)
      .conflicts('zone'),
  )
  .option('--zone <id>', "cast fears only in one of the project's zones")
  .option('--agent <id>', "the agent whose navmesh fear paths on (default: the project's first)")
  .option('--victim-agent <id>', 'the agent that must find a way back (default: the one that climbs worst)')
  .option(
    '--spacing <yards>',
    'the gap between the spots that are tried (default: by the size of the map)',
    parsePositive,
  )
  .option(
    '--bearings <count>',
    'how many sides of each spot the caster stands on (default: 8)',
    wholeNumberParser(4, 64),
  )
  .option('--seeds <count>', 'how many fears are cast from each side (default: 2)', wholeNumberParser(1, 64))
  .option('--seed <number>', 'decides every draw (default: 1)', wholeNumberParser(0, MAX_SEED))
  .option('--caster-yards <yards>', 'how far off the caster stands (default: 5)', parsePositive)
  .option('--fear-ms <ms>', 'how long each fear lasts (default: 8000)', wholeNumberParser(1000, 60_000))
  .option('--out <file>', `where to write the HTML report (default: ${REPORT_FILE} in the project)`)
  .option(
    '--save-scenario <rank>',
    'add a scenario that replays the hotspot of this rank',
    wholeNumberParser(1, 1e6),
  )
  .option(
    '--fail-on <kinds>',
    `exit 1 only on these, with commas between: ${FAULT_KINDS.join(', ')}; or none`,
    parseKinds,
  )
  .addOption(jobsOption())
  .addHelpText(
    'after',
    examples(
      'audit-fear keep --out fear.html',
      'audit-fear kalimdor --region=-700,-4400,-400,-4100',
      'audit-fear keep --fail-on no-way-back,keep-out --save-scenario 1',
    ),
  )
  .action(async (directory: string, options: Options) => {
    printResult(await withProject(directory, (open) => run(open, options), options.jobs), options)
  })

function parseKinds(text: string): FaultKind[] {
  if (text === 'none') return []
  return text.split(',').map((name) => {
    const kind = FAULT_KINDS.find((each) => each === name.trim())
    if (kind) return kind
    throw new InvalidArgumentError(`There is no kind "${name}". ${suggestName(name, FAULT_KINDS)}`)
  })
}

async function run(open: OpenProject, options: Options): Promise<Result> {
  const { project, pipeline, baking, folder } = open
  const {
    agent,
    victimAgent,
    region,
    zone,
    spacing: spacingYards,
    bearings,
    seeds,
    seed,
    casterYards,
    fearMs,
    out,
  } = options
  const settings = auditSettingsOf(project, {
    agent,
    victimAgent,
    region,
    zone,
    spacingYards,
    bearings,
    seeds,
    seed,
    casterYards,
    fearMs,
  })
  const tuning = open.tuning()
  if (out !== undefined) await refuseProjectFile(open, out)

  const audit = await pipeline.withLevelNear(
    project,
    reachOfAudit(project, tuning, settings),
    baking,
    (level) =>
      auditFear(level, tuning, settings, {
        workers: taskWorkers(options.jobs),
        onProgress: progressOf('Auditing spots'),
      }),
  )
  const html = auditReport(audit, basename(folder.path))
  await (out === undefined ? folder.write({ [REPORT_FILE]: html }) : writeOutputs(open, [[out, html]]))
  const report = out ?? join(folder.path, REPORT_FILE)
  const scenario = options.saveScenario && (await saveScenario(open, audit, options.saveScenario))

  const { samples, decisions, islands, sampling, hotspots } = audit
  return {
    json: {
      samples,
      spots: sampling.spots.length,
      islands,
      decisions,
      profile: tuning.fear.profile,
      settings: { ...settings, spacingYards: sampling.spacingYards },
      hotspots,
      report,
      scenario,
    },
    lines: [
      describeAudit(audit),
      '',
      ...FAULT_KINDS.flatMap((kind) => listed(audit, kind)),
      `${counted(hotspots.length, 'hotspot')}. The report is ${report}`,
      ...(scenario ? [`Added ${scenario}`] : []),
    ],
    foundProblem: hotspots.some(({ kind }) => options.failOn?.includes(kind) ?? true),
  }
}

function saveScenario(open: OpenProject, audit: FearAudit, rank: number): Promise<string> {
  const hotspot = audit.hotspots[rank - 1]
  if (!hotspot) {
    throw new DroverError({
      code: 'bad-value',
      message: `There is no hotspot of rank ${rank}: the audit found ${counted(audit.hotspots.length, 'hotspot')}.`,
      remedy: 'Run without --save-scenario to see the ranks.',
    })
  }
  return addScenario(open, `fear-${hotspot.kind}`, hotspotScenario(hotspot, audit.settings, open.project))
}

function listed({ hotspots }: FearAudit, kind: FaultKind): string[] {
  const lines = hotspots.flatMap((hotspot, index) =>
    hotspot.kind === kind
      ? `  ${index + 1}. at ${coordinates(hotspot.position)} ${describeHotspot(hotspot)}`
      : [],
  )
  if (lines.length === 0) return []
  const more =
    lines.length > SHOWN_OF_KIND ? [`  and ${lines.length - SHOWN_OF_KIND} more, in the report.`] : []
  const { title, remedy } = FAULTS[kind]
  return [`${kind}: ${title} (${lines.length})`, ...lines.slice(0, SHOWN_OF_KIND), ...more, `  ${remedy}`, '']
}
