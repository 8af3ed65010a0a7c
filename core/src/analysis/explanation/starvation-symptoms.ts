import type { RequestRuling } from '../../trace/index.ts'
import type { Tuning } from '../../tuning/index.ts'
import { reachTest } from '../reach.ts'
import { starvedSpells } from '../starvation.ts'
import type { History } from './history.ts'
import { commonest, type Symptom } from './symptom.ts'
import { ranked } from './wording.ts'

/** The behaviour that is there to be outranked: it positions a bot only when nothing better does. */
const FALLBACK = 'combatMovement'
/** The sources that are meant to wait until a fight is over. */
const ERRANDS = ['FOLLOW', 'QUEST', 'LOOT', 'EXPLORATION']

/** Each spell of starvation, but for those that are the priorities doing their job. */
export function starvationSymptoms(history: History, tuning: Tuning): Symptom[] {
  const { run, actorIndex, track } = history
  return starvedSpells(run.decisions, actorIndex, tuning).flatMap(
    ({ source, fromMs, forMs }): Symptom | [] => {
      const untilMs = fromMs + forMs
      const refusals = history
        .between('request', fromMs, untilMs)
        .filter(({ ruling }) => ruling.source === source)
      const { ruling: loser } = commonest(refusals, ({ ruling }) => ruling.blockedBy)!
      const by = loser.blockedBy!
      const winner = history.latest(
        'request',
        untilMs,
        ({ ruling }) => ruling.source === by && ruling.outcome === 'accepted',
      )?.ruling
      const mostly = (holds: (frame: number) => boolean): boolean =>
        refusals.filter(({ atMs }) => holds(history.frameAfter(atMs))).length * 2 >= refusals.length

      const isInReach = reachTest(run.recording, track, tuning)
      const isInPlace = mostly(isInReach) || isInReach(history.frameAfter(untilMs))
      if (loser.behaviour === FALLBACK && winner?.hold && isInPlace) return []
      const isErrand = ERRANDS.includes(source)
      if (isErrand && isInPlace && mostly((frame) => track.targets[frame]! >= 0)) return []

      return {
        code: 'starvation',
        actor: track.id,
        sources: [source, by],
        complaint: `starves ${source}, which keeps losing to ${by}`,
        remedy: remedyFor(loser, winner, isInPlace, tuning),
        atMs: fromMs,
        untilMs,
      }
    },
  )
}

function remedyFor(
  loser: RequestRuling,
  winner: RequestRuling | undefined,
  isInPlace: boolean,
  tuning: Tuning,
): string {
  const { source, blockedBy: by = '' } = loser
  const asker = winner?.behaviour ?? 'the scenario'
  if (loser.isBlockedByForce)
    return `${by} was forced, so no priority gets past it. Have ${asker} cancel it sooner.`
  if (loser.outcome === 'queued')
    return `They tie at ${tuning.priorities[by]!}, and ${by} never lets go. Raise the one that should win.`
  if (loser.behaviour === FALLBACK && !isInPlace)
    return `${by} keeps the bot out of reach of its target. Check the place that ${asker} asks for.`
  return `Raise ${ranked(source, tuning)} above ${ranked(by, tuning)} if it should win, or have ${asker} let go sooner.`
}
