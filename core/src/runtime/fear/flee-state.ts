import type { AppliedAura } from '../status-effects/index.ts'
import type { FearPolicy, FleeDecision, FleeSituation } from './decision.ts'

type Circumstances = Omit<FleeSituation, 'casterId' | 'appliedAtMs' | 'index' | 'failures'>

/** The sequence of decisions under one application of a fear. */
export class FleeState {
  readonly aura: AppliedAura
  #index = 0
  #failures = 0
  #decision: FleeDecision | undefined

  constructor(aura: AppliedAura) {
    this.aura = aura
  }

  /** The decision in force. */
  get decision(): FleeDecision | undefined {
    return this.#decision
  }

  isDue(nowMs: number): boolean {
    return !this.#decision || nowMs >= this.#decision.nextDecisionAtMs
  }

  decide(policy: FearPolicy, circumstances: Circumstances): FleeDecision {
    const { casterId, appliedAtMs } = this.aura
    const { actorId, nowMs, from, facing, casterPosition, speedYardsPerSecond } = circumstances
    // Spelt out, because spreading costs an audit more than all its draws.
    const decision = policy.decide({
      actorId,
      casterId,
      appliedAtMs,
      index: this.#index++,
      failures: this.#failures,
      nowMs,
      from,
      facing,
      casterPosition,
      speedYardsPerSecond,
    })
    if (decision.outcome === 'moving') this.#failures = 0
    else if (decision.outcome !== 'no-sight' && decision.outcome !== 'no-navigation') this.#failures++
    return (this.#decision = decision)
  }

  /** Forgets the goal, so that the flight decides afresh when it resumes. */
  interrupt(): void {
    this.#decision = undefined
  }
}
