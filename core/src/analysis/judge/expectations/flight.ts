import { TICK_MS } from '../../../runtime/commands/index.ts'
import { chestYardsOf, type LocalDoor } from '../../../runtime/navigation/index.ts'
import { groundDistance, type Vec3 } from '../../../space/index.ts'
import type { SeenActor } from '../../trace/index.ts'
import { firstBreach } from '../breach.ts'
import { WayBack } from '../way-back.ts'
import { seconds } from '../wording.ts'
import {
  neverHappened,
  periodOf,
  placeOf,
  type Evidence,
  type Kind,
  type Verdict,
  type Watch,
} from './watch.ts'

/** A spell of unbroken movement under fear. */
interface Leg {
  readonly fromMs: number
  /** Where it started, and where it was after each tick. */
  readonly walk: Vec3[]
  /** Where the fear began, and the greatest height at which a leg of it has started. */
  readonly home: Vec3
  readonly topYards: number
  /** Those that have been closed throughout. */
  doors: readonly LocalDoor[]
}

const NEVER = {
  fallback: 'fell back to fleeing from nobody',
  'no-way-back': 'went down where it has no way back',
  'through-barrier': 'went through the map or a closed door',
  'into-magma': 'ran into magma or slime',
}

export function watchFlight(expectation: Kind<'flight'>, actor: SeenActor, evidence: Evidence): Watch {
  const { scene, level } = evidence
  const { never, agent = actor.agent } = expectation
  const { holds, endMs } = periodOf(expectation, evidence)
  const fled = level.navmeshes.get(actor.agent)!
  const seen = { fear: false, caster: false, step: false }
  let failure: Verdict | undefined
  let fear: { readonly home: Vec3; topYards: number } | undefined
  let leg: Leg | undefined

  function fail(did: string, atMs: number, position: Vec3): void {
    const message = `"${actor.id}" ${did}: at ${seconds(atMs)}, at ${placeOf(evidence, position)}.`
    if (holds(atMs)) failure ??= { passed: false, atMs, message }
  }

  function endLeg(): void {
    if (!leg) return
    const { fromMs, walk, home, topYards, doors } = leg
    const failAt = (step: number, did: string): void => fail(did, fromMs + step * TICK_MS, walk[step]!)
    leg = undefined
    if (never === 'no-way-back') {
      const wayBack = WayBack.of(level.collision, fled, level.navmeshes.get(agent)!)
      if (wayBack.isLost(home, topYards, walk.at(-1)!)) failAt(walk.length - 1, NEVER[never])
    } else if (never === 'through-barrier') {
      const breach = firstBreach(walk, { collision: level.collision, doors }, chestYardsOf(fled))
      const what = breach?.door === undefined ? 'the map' : `the closed door "${breach.door}"`
      if (breach) failAt(breach.step, `went through ${what}`)
    } else if (never === 'into-magma' && fled.server?.isHarmfulAt(home) === false) {
      const step = walk.findIndex((feet) => fled.server!.isHarmfulAt(feet))
      if (step >= 0) failAt(step, NEVER[never])
    }
  }

  return {
    hearFlee({ band, casterYards, atMs, from }) {
      if (never === 'fallback' && band === 'sourceless' && casterYards !== undefined)
        fail(NEVER.fallback, atMs, scene.toLocal(from))
    },
    observe() {
      const { state, lastPosition: from, position: to } = actor
      const isFeared = actor.isPresent && state.control === 'fear'
      const isStepping = isFeared && groundDistance(from, to) > 0
      if (isFeared) fear ??= { home: from, topYards: -Infinity }
      // A stun in mid-fear does not end it.
      else if (state.caster === undefined) fear = undefined
      if (isFeared && holds(scene.nowMs)) {
        seen.fear = true
        seen.caster ||= state.caster !== undefined
        seen.step ||= isStepping
      }
      if (!fear || !isStepping) {
        endLeg()
        return
      }
      if (!leg) fear.topYards = Math.max(fear.topYards, from[1])
      leg ??= { fromMs: scene.fromMs, walk: [from], doors: level.doors, ...fear }
      leg.walk.push(to)
      leg.doors = leg.doors.filter(({ id }) => scene.closedDoors.has(id))
    },
    verdict() {
      endLeg()
      const period = `from ${seconds(expectation.fromMs)} to ${seconds(endMs)}`
      const lacks = (what: string): Verdict => neverHappened(`"${actor.id}" ${what} ${period}`, endMs)
      if (!seen.fear) return lacks('was never feared')
      if (never === 'fallback' && !seen.caster) return lacks('had no caster to flee from')
      if (never !== 'fallback' && !seen.step) return lacks('took no step under fear')
      return failure ?? { passed: true, atMs: undefined, message: `"${actor.id}" never ${NEVER[never]}.` }
    },
  }
}
