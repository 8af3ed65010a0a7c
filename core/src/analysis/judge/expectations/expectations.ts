import { membersByName } from '../../../runtime/commands/index.ts'
import type { CrowdEventOf } from '../../../runtime/events/index.ts'
import type { Expectation, Scenario } from '../../../simulation/scenario/index.ts'
import type { ExpectationResult } from '../../trace/index.ts'
import type { Meter } from '../detectors/meter.ts'
import { watchFlight } from './flight.ts'
import { lackOf, watchMetric } from './metric.ts'
import { watchReaches, watchSource, watchStill, watchZone } from './places.ts'
import { lackForProblem, watchProblem } from './problem.ts'
import { neverHappened, type Evidence, type Watch } from './watch.ts'

interface Watched {
  readonly expectation: Expectation
  /** One for each member of the group that it names; or one for the total, which has no meter. */
  readonly members: readonly { readonly meter: Meter | undefined; readonly watch: Watch }[]
}

/** Follows a scenario's expectations through its run. Its actors must be in the scene. */
export class Expectations {
  readonly #evidence: Evidence
  readonly #watched: readonly Watched[]
  readonly #byActor = new Map<string | undefined, Watch[]>()

  constructor({ actors, expect }: Scenario, evidence: Evidence) {
    const names = membersByName(actors)
    const { meters, scene } = evidence
    this.#evidence = evidence
    this.#watched = expect.map((expectation) => ({
      expectation,
      members: (expectation.actor === undefined ? [undefined] : names.get(expectation.actor)!).map((id) => {
        const meter = id === undefined ? undefined : meters[scene.find(id)!.index]
        const watch = watchOf(expectation, meter, evidence)
        this.#byActor.set(id, [...(this.#byActor.get(id) ?? []), watch])
        return { meter, watch }
      }),
    }))
    this.observe()
  }

  observe(): void {
    for (const { members } of this.#watched) for (const { watch } of members) watch.observe()
  }

  hearFlee(event: CrowdEventOf<'flee'>): void {
    for (const watch of this.#byActor.get(event.actor) ?? []) watch.hearFlee?.(event)
  }

  /** What is expected of a group must hold for each member. The first that fails is the one reported. */
  results(): ExpectationResult[] {
    const { level, meters, scene } = this.#evidence
    return this.#watched.map(({ expectation, members }) => {
      const watched = members.flatMap(({ meter }) => meter ?? meters)
      const lack =
        (expectation.type === 'metric' && lackOf(expectation, watched)) ||
        (expectation.type === 'problem' && lackForProblem(expectation, watched, level))
      const verdicts = members.map(({ meter, watch }) => ({
        actorId: meter?.actor.id,
        ...(lack ? neverHappened(lack, scene.nowMs) : watch.verdict()),
      }))
      const failure = verdicts.find(({ passed }) => !passed)
      if (failure) return { expectation, ...failure }
      const { passed, atMs, message } = verdicts.at(-1)!
      const others =
        members.length > 1 ? ` It held for all ${members.length} of "${expectation.actor!}".` : ''
      return { expectation, passed, atMs, message: message + others }
    })
  }
}

function watchOf(expectation: Expectation, meter: Meter | undefined, evidence: Evidence): Watch {
  if (expectation.type === 'metric') return watchMetric(expectation, meter, evidence)
  if (expectation.type === 'problem') return watchProblem(expectation, meter, evidence)
  const { actor } = meter!
  switch (expectation.type) {
    case 'source':
      return watchSource(expectation, actor, evidence)
    case 'reaches':
      return watchReaches(expectation, actor, evidence)
    case 'zone':
      return watchZone(expectation, actor, evidence)
    case 'flight':
      return watchFlight(expectation, actor, evidence)
    case 'still':
      return watchStill(expectation, actor, evidence)
  }
}
