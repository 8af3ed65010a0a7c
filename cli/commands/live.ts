import { LiveReview } from '@drover/core/internal/analysis/live'
import type { MovementProblem } from '@drover/core/internal/analysis/trace'
import { refuseProjectFile, watchProject, writeOutputs } from '@drover/core/internal/node'
import type { LiveServer } from '@drover/core/internal/node/live'
import { counted, DroverError, formatProblem } from '@drover/core/internal/problems'
import { TUNING_FILE } from '@drover/core/internal/project'
import type { LinkState } from '@drover/core/internal/runtime/live'
import type { Level } from '@drover/core/internal/runtime/navigation'
import { defaultTuning, parseTuning, type Tuning } from '@drover/core/internal/runtime/tuning'
import { decodeText } from '@drover/core/internal/text'
import { examples } from '../arguments.ts'
import { withProject, type OpenProject } from '../open-project.ts'
import { printResult, printWarnings, type OutputOptions } from '../output.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly once?: boolean
  readonly trace?: string
}

/** Not an option, which every user of the machine could read in the list of processes. */
const CODE_VARIABLE = 'DROVER_LIVE_CODE'

export const liveCommand = projectCommand(
  'live',
  'judge a running game, and send it each change of tuning.json, until Ctrl+C; exits 1 if it had a problem',
)
  .option('--once', 'stop when the game leaves')
  .option('--trace <file>', "write the game's last ten minutes there at the end, as JSON Lines")
  .addHelpText('after', `\nIt prints a new pairing code, unless ${CODE_VARIABLE} holds an earlier one.`)
  .addHelpText('after', examples('live keep --trace seen.jsonl'))
  .action((directory: string, options: Options) =>
    withProject(directory, async (open) => {
      if (options.trace !== undefined) await refuseProjectFile(open, options.trace)
      const live = new LiveReview()
      await open.pipeline.withLevel(open.project, open.baking, (level) => serve(open, level, live, options))
      if (options.trace !== undefined && live.run)
        await writeOutputs(open, [[options.trace, live.kept().join('')]])
      printVerdict(live, options)
    }),
  )

async function serve(open: OpenProject, level: Level, live: LiveReview, options: Options): Promise<void> {
  const { LiveServer } = await import('@drover/core/internal/node/live')
  const server = await LiveServer.open(process.env[CODE_VARIABLE] || undefined)
  const stop = (): void => void server.close()
  process.once('SIGINT', stop).once('SIGTERM', stop)
  try {
    const tuning = await followTuning(open, server)
    const say = options.json ? console.error : console.log
    const [tellStatus, tellFault] = [onChange(console.error), onChange(console.error)]
    let told = new Set<string>()
    say(`Pairing code: ${server.code}`)

    for (let news; (news = await server.next());) {
      live.hear(news.batches, level, tuning())
      tellStatus(statusOf(news))
      tellFault(live.fault && `error: ${formatProblem(live.fault)}`)
      const problems = live.verdict()?.problems ?? []
      const keyOf = ({ code, actor, atMs }: MovementProblem): string =>
        `${live.run!} ${code} ${atMs} ${actor}`
      for (const problem of problems)
        if (!told.has(keyOf(problem))) say(`${problem.code}: ${problem.message}\n      ${problem.remedy}`)
      told = new Set(problems.map(keyOf))
      if (options.once && live.run && !news.isConnected) break
    }
  } finally {
    await server.close()
  }
}

/** Sends the tuning now, and again whenever its file changes. Gives a function for the one last sent. */
async function followTuning({ folder, tuning }: OpenProject, server: LiveServer): Promise<() => Tuning> {
  let sent = tuning()
  server.setTuning(sent)
  async function sendAgain(): Promise<void> {
    try {
      const bytes = await folder.read(TUNING_FILE)
      const edited = bytes ? parseTuning(decodeText(bytes)) : defaultTuning
      server.setTuning(edited)
      sent = edited
    } catch (error) {
      if (!(error instanceof DroverError)) throw error
      console.error(`The tuning was not sent. ${error.message}`)
    }
  }
  await watchProject(folder, ({ documents }) => documents.includes(TUNING_FILE) && void sendAgain(), 100)
  return () => sent
}

function statusOf({ isConnected, tuning, turnedAway }: LinkState): string {
  if (!isConnected) return turnedAway ?? 'Waiting for a game.'
  if (typeof tuning === 'object') return `The game refused the tuning. ${tuning.refusal}`
  return tuning === 'applied' ? 'The game runs on this tuning.' : 'Sending the tuning to the game.'
}

function onChange(tell: (text: string) => void): (text: string | undefined) => void {
  let last: string | undefined
  return (text) => {
    if (text !== undefined && text !== last) tell(text)
    last = text
  }
}

function printVerdict(live: LiveReview, options: Options): void {
  if (live.fault) throw new DroverError(live.fault)
  const verdict = live.verdict()
  if (!verdict?.actors) {
    const remedy = "Give the pairing code to the game's LiveLink, and have its recorder record."
    throw new DroverError({ code: 'no-game', message: 'No game was seen, so nothing was judged.', remedy })
  }
  const { actors, problems, notChecked, warnings } = verdict
  printWarnings(warnings)
  const lines = [
    `${counted(problems.length, 'problem')} among ${counted(actors, 'actor')}.`,
    ...notChecked.map(({ code, reason }) => `Not checked: ${code}. ${reason}`),
  ]
  printResult({ json: verdict, lines, foundProblem: problems.length > 0 }, options)
}
