import { TICK_MS } from '../../runtime/commands/index.ts'
import { EVENT_TYPES, type CrowdEvent } from '../../runtime/events/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { Simulation } from '../../simulation/index.ts'
import type { Scenario } from '../../simulation/scenario/index.ts'
import { Judge } from '../judge/index.ts'
import { Scene, type RunResult } from '../trace/index.ts'

const JUDGED_TYPES = EVENT_TYPES.filter((type) => type !== 'turn')

/** The verdicts of `runScenario` in a fraction of its time, since it writes no trace. `scene` is how the run ended. */
export function judgeScenario(
  level: Level,
  tuning: Tuning,
  scenario: Scenario,
  listener?: (event: CrowdEvent, scene: Scene) => void,
): Pick<RunResult, 'metrics' | 'expectations' | 'problems'> & { readonly scene: Scene } {
  const simulation = new Simulation(level, tuning, scenario)
  const scene = new Scene(level)
  const judge = new Judge(level, tuning, scene)
  simulation.crowd.listen((event) => {
    scene.hear(event)
    judge.hear(event)
    listener?.(event, scene)
    if (event.type === 'tick') scene.endTick()
  }, JUDGED_TYPES)
  simulation.begin()
  judge.expect(scenario, simulation.tickCount * TICK_MS)
  for (let tick = 0; tick < simulation.tickCount; tick++) simulation.step()
  return { ...judge.verdicts(), scene }
}
