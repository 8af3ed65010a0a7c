import { defaultTuning, type BehaviourName, type Tuning } from '../../../runtime/tuning/index.ts'
import { distance, isInsideAny, type Vec3 } from '../../../space/index.ts'
import type { Scene, SeenActor } from '../../trace/index.ts'
import { canHitFrom, isInReach } from './reach.ts'
import type { RecentRequests, Request } from './recent-requests.ts'

/** A spell in which a source kept asking and losing. */
export interface StarvedSpell {
  readonly fromMs: number
  readonly forMs: number
  readonly position: Vec3
  /** A refusal by the source that refused it most, and that source's own request. */
  readonly loser: Request
  readonly winner: Request | undefined
  /** The actor was in reach of its target for half of the time that that source had it, or at the end. */
  readonly isInPlace: boolean
}

interface OpenSpell {
  readonly fromMs: number
  readonly position: Vec3
  untilMs: number
  refusals: number
  inFight: number
  endsInReach: boolean
  readonly byWinner: Map<
    string,
    { count: number; inReach: number; loser: Request; winner: Request | undefined }
  >
}

/** The behaviour that is there to be outranked: it positions a bot only when nothing better does. */
export const FALLBACK = 'combatMovement'
/** Those that take its place, and so owe the bot a place in reach. */
const POSITIONERS = ['rolePositioning', 'positionFinder']
/** The sources that are meant to wait until a fight is over. */
const ERRANDS = ['FOLLOW', 'QUEST', 'LOOT', 'EXPLORATION']

/** Finds the sources that keep asking and losing, but for those that the priorities are meant to keep out. */
export class StarvationDetector {
  readonly #tuning: Tuning
  readonly #requests: RecentRequests
  readonly #ended: StarvedSpell[] = []
  readonly #open = new Map<string, OpenSpell>()

  constructor(tuning: Tuning, requests: RecentRequests) {
    this.#tuning = tuning
    this.#requests = requests
  }

  /** In order. */
  get spells(): StarvedSpell[] {
    const open = [...this.#open.values()].flatMap((spell) => this.#judged(spell))
    return [...this.#ended, ...open].sort((a, b) => a.fromMs - b.fromMs)
  }

  hear(request: Request, actor: SeenActor, scene: Scene): void {
    const { source, blockedBy, atMs } = request
    let spell = this.#open.get(source)
    // A source that is silent for longer than a request may wait has stopped asking.
    if (spell && (blockedBy === undefined || atMs - spell.untilMs > this.#tuning.arbiter.queueTimeoutMs)) {
      this.#ended.push(...this.#judged(spell))
      this.#open.delete(source)
      spell = undefined
    }
    if (blockedBy === undefined) return
    const counts = { refusals: 0, inFight: 0, endsInReach: false }
    spell ??= { fromMs: atMs, untilMs: atMs, position: actor.position, byWinner: new Map(), ...counts }
    this.#open.set(source, spell)
    spell.untilMs = atMs
    const winner = this.#requests.latestOf(blockedBy)
    spell.endsInReach =
      isInReach(actor, this.#tuning) || gainsNothing(request, winner, actor, this.#tuning, scene)
    spell.refusals++
    spell.inFight += Number(actor.target?.isPresent === true)
    const { count = 0, inReach = 0, loser: first } = spell.byWinner.get(blockedBy) ?? {}
    // One command among a behaviour's many requests does not speak for them.
    const loser = first?.behaviour === undefined ? request : first
    spell.byWinner.set(blockedBy, {
      count: count + 1,
      inReach: inReach + Number(spell.endsInReach),
      loser,
      winner,
    })
  }

  #judged({
    fromMs,
    untilMs,
    position,
    refusals,
    inFight,
    endsInReach,
    byWinner,
  }: OpenSpell): StarvedSpell[] {
    const forMs = untilMs - fromMs
    if (forMs < this.#tuning.metrics.starvedMs) return []
    const { loser, winner, count, inReach } = [...byWinner.values()].reduce((most, each) =>
      each.count > most.count ? each : most,
    )
    const spell = {
      fromMs,
      forMs,
      position,
      loser,
      winner,
      isInPlace: endsInReach || 2 * inReach >= count,
    }
    return isByDesign(spell, 2 * inFight >= refusals, this.#tuning) ? [] : [spell]
  }
}

/**
 * The fallback would do no better: the bot is on its way into reach, by a long road or after a target that runs, or the
 * target is in a hazard, or the fallback's own place is in one or in the dead zone.
 */
function gainsNothing(
  { behaviour, goal }: Request,
  winner: Request | undefined,
  actor: SeenActor,
  tuning: Tuning,
  scene: Scene,
): boolean {
  if (behaviour !== FALLBACK) return false
  const end = actor.path.at(-1)
  if (end && isInReach(actor, tuning, end)) return true
  // The path of a long chase ends where the target was, and not where it is.
  const chase = winner?.goal.kind === 'chase' ? winner.goal : undefined
  if (end && chase && chase.targetId === actor.target?.id && canHitFrom(actor, tuning, chase.rangeYards))
    return true
  if (goal.kind !== 'point' || !actor.class || !actor.target) return false
  const point = scene.toLocal(goal.point)
  return (
    [point, actor.target.position].some((place) => isInsideAny(scene.hazards, place)) ||
    distance(point, actor.target.position) < tuning.classes[actor.class].deadZoneYards
  )
}

function isByDesign(
  { loser, winner, isInPlace }: StarvedSpell,
  isInFight: boolean,
  { rules }: Tuning,
): boolean {
  if (isInPlace && loser.behaviour === FALLBACK && winner?.hold) return true
  if (isInPlace && isInFight && ERRANDS.includes(loser.source)) return true
  // A behaviour lets go when its condition ends. Nothing says that a script ever will.
  if (winner?.behaviour === undefined || loser.isBlockedByForce || loser.outcome === 'queued') return false
  if (loser.behaviour === FALLBACK && POSITIONERS.includes(winner.behaviour)) return false
  return (
    usualPriorityOf(winner.behaviour) > usualPriorityOf(loser.behaviour) ||
    Object.values(rules).some(
      ({ higher, lower, severity }) =>
        severity !== 'off' && higher.includes(winner.source) && lower.includes(loser.source),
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
