import type { ActorMetrics, DecisionLog, RequestRuling, Run } from '../trace/index.ts'
import { defaultTuning, type BehaviourName, type Tuning } from '../tuning/index.ts'
import type { History } from './explanation/history.ts'
import { commonest } from './explanation/symptom.ts'
import { reachTest } from './reach.ts'

type Spell = ActorMetrics['starved'][number]

export interface StarvedSpell extends Spell {
  readonly loser: RequestRuling
  readonly winner: RequestRuling | undefined
  /** The actor was in reach of its target for half of the spell, or at its end. */
  readonly isInPlace: boolean
}

/** The behaviour that is there to be outranked: it positions a bot only when nothing better does. */
export const FALLBACK = 'combatMovement'
/** Those that take its place, and so owe the bot a place in reach. */
const POSITIONERS = ['rolePositioning', 'positionFinder']
/** The sources that are meant to wait until a fight is over. */
const ERRANDS = ['FOLLOW', 'QUEST', 'LOOT', 'EXPLORATION']

/** Each spell in which a source kept asking and losing, but for those that are the priorities doing their job. */
export function starvedSpells(
  history: History<Pick<Run, 'recording' | 'decisions'>>,
  tuning: Tuning,
): StarvedSpell[] {
  const { run, actorIndex, track } = history
  return losingSpells(run.decisions, actorIndex, tuning).flatMap(({ source, fromMs, forMs }) => {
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
    const spell = { source, by, fromMs, forMs, loser, winner, isInPlace }
    const isInFight = mostly((frame) => track.targets[frame]! >= 0)
    return isByDesign(spell, isInFight, tuning) ? [] : spell
  })
}

function isByDesign(spell: StarvedSpell, isInFight: boolean, { rules }: Tuning): boolean {
  const { source, by, loser, winner, isInPlace } = spell
  if (isInPlace && loser.behaviour === FALLBACK && winner?.hold) return true
  if (isInPlace && isInFight && ERRANDS.includes(source)) return true
  // A behaviour lets go when its condition ends. Nothing says that a script ever will.
  if (winner?.behaviour === undefined || loser.isBlockedByForce || loser.outcome === 'queued') return false
  if (loser.behaviour === FALLBACK && POSITIONERS.includes(winner.behaviour)) return false
  return (
    usualPriorityOf(winner.behaviour) > usualPriorityOf(loser.behaviour) ||
    Object.values(rules).some(
      ({ higher, lower, severity }) => severity !== 'off' && higher.includes(by) && lower.includes(source),
    )
  )
}

/** Of a built-in behaviour under the defaults. Any other is NaN, which neither wins nor loses. */
function usualPriorityOf(behaviour = ''): number {
  const { behaviours, priorities } = defaultTuning
  return Object.hasOwn(behaviours, behaviour)
    ? priorities[behaviours[behaviour as BehaviourName].source]!
    : NaN
}

function losingSpells(log: DecisionLog, actorIndex: number, tuning: Tuning): Spell[] {
  const { timesMs, rulings } = log.actors[actorIndex]!
  const spells: Spell[] = []
  const open = new Map<string, { source: string; by: string; fromMs: number; forMs: number } | undefined>()
  const close = (spell: Spell | undefined): void => {
    if (spell && spell.forMs >= tuning.metrics.starvedMs) spells.push(spell)
  }

  for (let entry = 0; entry < timesMs.length; entry++) {
    const ruling = log.rulings[rulings[entry]!]!
    if (ruling.type !== 'request') continue
    const { source, blockedBy: by } = ruling
    const atMs = timesMs[entry]!
    const spell = open.get(source)
    // A source that is silent for longer than a request may wait has stopped asking.
    if (spell && by !== undefined && atMs - spell.fromMs - spell.forMs <= tuning.arbiter.queueTimeoutMs) {
      spell.by = by
      spell.forMs = atMs - spell.fromMs
    } else if (spell !== undefined || by !== undefined) {
      close(spell)
      open.set(source, by === undefined ? undefined : { source, by, fromMs: atMs, forMs: 0 })
    }
  }
  open.forEach(close)
  return spells.sort((a, b) => a.fromMs - b.fromMs)
}

export function longestOfEachSource(spells: readonly Spell[]): Spell[] {
  const longest = new Map<string, Spell>()
  for (const { source, by, fromMs, forMs } of spells)
    if (forMs >= (longest.get(source)?.forMs ?? 0)) longest.set(source, { source, by, fromMs, forMs })
  return [...longest.values()]
}
