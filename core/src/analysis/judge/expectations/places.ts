// The expectations about where an actor is, and what has it.
import { coordinates, figure } from '../../../problems/index.ts'
import { prismOf, zoneHolds } from '../../../runtime/navigation/index.ts'
import { distance, groundDistance } from '../../../space/index.ts'
import type { SeenActor } from '../../trace/index.ts'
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

/** Less than this over the ground in a tick is rounding, or a player settling onto the floor. */
const STILL_YARDS = 0.01
const ABSENT = 'it was not in the world at any tick of that time'

export function watchSource(expectation: Kind<'source'>, actor: SeenActor, evidence: Evidence): Watch {
  const { scene } = evidence
  const { source } = expectation
  const { holds, words, endMs } = periodOf(expectation, evidence)
  const others = new Set<string>()
  let atMs: number | undefined
  return {
    observe() {
      const current = actor.state.source
      if (!actor.isPresent || current === undefined || !holds(scene.fromMs)) return
      if (current === source) atMs ??= scene.fromMs
      else others.add(current)
    },
    verdict() {
      if (atMs !== undefined)
        return { passed: true, atMs, message: `${source} had "${actor.id}" ${words}: at ${seconds(atMs)}.` }
      const instead = [...others].join(', ') || 'no source'
      return {
        passed: false,
        atMs: endMs,
        message: `${source} did not have "${actor.id}" ${words}; ${instead} did.`,
      }
    },
  }
}

export function watchReaches(expectation: Kind<'reaches'>, actor: SeenActor, evidence: Evidence): Watch {
  const { scene } = evidence
  const { position, withinYards } = expectation
  const { holds, words, endMs } = periodOf(expectation, evidence)
  const place = scene.toLocal(position)
  const aim = `${coordinates(position)} ${words}`
  let nearest = { yards: Infinity, atMs: endMs }
  return {
    observe() {
      if (!actor.isPresent || !holds(scene.nowMs) || nearest.yards <= withinYards) return
      const yards = distance(actor.position, place)
      if (yards < nearest.yards) nearest = { yards, atMs: scene.nowMs }
    },
    verdict() {
      const { yards, atMs } = nearest
      if (yards <= withinYards)
        return { passed: true, atMs, message: `"${actor.id}" reached ${aim}: at ${seconds(atMs)}.` }
      const instead =
        yards === Infinity
          ? ABSENT
          : `it came within ${figure(yards)} yd at ${seconds(atMs)}, not ${figure(withinYards)} yd`
      return { passed: false, atMs, message: `"${actor.id}" did not reach ${aim}: ${instead}.` }
    },
  }
}

export function watchZone(expectation: Kind<'zone'>, actor: SeenActor, evidence: Evidence): Watch {
  const { scene, level } = evidence
  const { holds, endMs } = periodOf(expectation, evidence)
  const zone = level.markup.zones.find(({ id }) => id === expectation.zone)!
  const prism = prismOf(zone, level.frame)
  const isIn = expectation.stays === 'in'
  const aim = `${isIn ? 'in' : 'out of'} "${zone.id}"`
  let verdict: Verdict | undefined
  return {
    observe() {
      const atMs = scene.nowMs
      if (!actor.isPresent || !holds(atMs) || verdict?.passed === false) return
      verdict ??= { passed: true, atMs: undefined, message: `"${actor.id}" stayed ${aim}.` }
      if (zoneHolds(prism, actor.position) === isIn) return
      const where = `at ${seconds(atMs)} it was at ${placeOf(evidence, actor.position)}${driverOf(actor)}`
      verdict = { passed: false, atMs, message: `"${actor.id}" did not stay ${aim}: ${where}.` }
    },
    verdict: () =>
      verdict ?? neverHappened(`"${actor.id}" was not seen ${aim} by ${seconds(endMs)}: ${ABSENT}`, endMs),
  }
}

export function watchStill(expectation: Kind<'still'>, actor: SeenActor, evidence: Evidence): Watch {
  const { scene } = evidence
  const { firstMs, words, endMs } = periodOf(expectation, evidence)
  const control = expectation.while
  const when = control ? `under ${control}` : words
  let verdict: Verdict | undefined
  return {
    observe() {
      const isWatched =
        scene.nowMs > firstMs && scene.nowMs <= endMs && (!control || actor.state.control === control)
      if (!actor.isPresent || !isWatched || verdict?.passed === false) return
      verdict ??= { passed: true, atMs: undefined, message: `"${actor.id}" did not move ${when}.` }
      if (groundDistance(actor.lastPosition, actor.position) <= STILL_YARDS) return
      const atMs = scene.fromMs
      verdict = {
        passed: false,
        atMs,
        message: `"${actor.id}" moved ${when}: at ${seconds(atMs)}${driverOf(actor)}.`,
      }
    },
    verdict() {
      const why = control ? `was never ${when} ${words}` : `had no tick in the world ${words}`
      return verdict ?? neverHappened(`"${actor.id}" ${why}`, endMs)
    },
  }
}

function driverOf({ state }: SeenActor): string {
  const driver = state.control === 'fear' ? 'fear' : state.source
  return driver ? `, moved by ${driver}` : ''
}
