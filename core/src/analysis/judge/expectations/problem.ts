import type { Level } from '../../../runtime/navigation/index.ts'
import type { Meter } from '../detectors/meter.ts'
import { findMovementProblems } from '../symptoms/movement-problems.ts'
import { periodOf, type Evidence, type Kind, type Watch } from './watch.ts'

/** What the run lacked for the problem to be possible at all. One of these actors' occasion is enough. */
export function lackForProblem(
  { never, actor }: Kind<'problem'>,
  meters: readonly Meter[],
  { zones, navmesh }: Level,
): string | undefined {
  const who = actor === undefined ? 'any actor' : `"${actor}"`
  const unless = (came: (meter: Meter) => boolean, lack: string): string | undefined =>
    meters.some(came) ? undefined : `${never}: ${lack}`
  if (never === 'in-hazard' && !navmesh.server?.hasHarm)
    return unless(({ hazards }) => hazards.wasAtRisk, `No hazard opened that could hurt ${who}`)
  if (never === 'moved-under-control') return unless(({ wasHeld }) => wasHeld, `No control ever held ${who}`)
  if (never === 'left-zone' && zones.length === 0) return `${never}: The project has no zone`
  return unless(
    (meter) => meter.wasAsked || meter.wasFeared || meter.valueOf('distanceYards') > 0,
    `Nothing ever moved ${who}, or asked to`,
  )
}

/** Without a meter, it watches everyone. */
export function watchProblem(
  expectation: Kind<'problem'>,
  meter: Meter | undefined,
  evidence: Evidence,
): Watch {
  const { never, fromMs } = expectation
  const { endMs, words } = periodOf(expectation, evidence)
  return {
    observe() {},
    verdict() {
      const problem = findMovementProblems(
        meter ? [meter] : evidence.meters,
        evidence.tuning,
        evidence.level.frame,
      ).find(({ code, atMs, untilMs }) => code === never && atMs <= endMs && untilMs >= fromMs)
      if (problem)
        return {
          passed: false,
          actorId: problem.actor,
          atMs: problem.atMs,
          message: `${never}: ${problem.message}`,
        }
      const who = meter ? `"${meter.actor.id}" had no` : 'No actor had a'
      return { passed: true, atMs: undefined, message: `${who} problem "${never}" ${words}.` }
    },
  }
}
