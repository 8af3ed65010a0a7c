import { DroverError } from '../../problems/index.ts'
import type { CrowdEvent } from '../../runtime/events/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import type { Scenario } from '../../simulation/scenario/index.ts'
import { toLocal } from '../../space/index.ts'
import { judgeScenario } from '../runs/index.ts'
import type { Scene } from '../trace/index.ts'
import { Fairness } from './faults/fairness.ts'
import type { Sighting } from './faults/sighting.ts'

/** The faults of one run: what the judge finds, less what the encounter made unavoidable. */
export function sightingsIn(
  level: Level,
  tuning: Tuning,
  scenario: Scenario,
  listener?: (event: CrowdEvent, scene: Scene) => void,
): Sighting[] {
  const fairness = new Fairness(level, tuning)
  const { problems, metrics, scene } = judgeScenario(level, tuning, scenario, (event, now) => {
    fairness.hear(event, now)
    listener?.(event, now)
  })
  return problems.flatMap((found) => {
    const problem = fairness.weighed(found, metrics)
    const actor = scene.find(problem.actor)!
    const at = toLocal(level.frame, problem.position)
    return fairness.allows(problem, actor, at)
      ? { problem, at, end: actor.position, kind: actor.kind, agent: actor.agent }
      : []
  })
}

/** Undefined if the scenario does not fit the level or the tuning. */
export function ifItFits<Result>(play: () => Result): Result | undefined {
  try {
    return play()
  } catch (error) {
    if (error instanceof DroverError) return undefined
    throw error
  }
}
