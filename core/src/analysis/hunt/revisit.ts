// What has become of a fault, in a project that has been edited since the hunt that found it.
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { seedsOf } from '../../simulation/scenario/index.ts'
import { CHECK_SEEDS } from '../runs/index.ts'
import { withTaskPool, type TaskPool } from '../tasks/index.ts'
import { scenarioOf } from './encounters/draft.ts'
import { Diagnostician } from './faults/diagnosis.ts'
import { faultOf, type Fault } from './faults/ledger.ts'
import type { Witness } from './faults/sighting.ts'
import { readGame, requireFit, type HuntInput } from './game.ts'
import { groundOf, termsOf, type HuntOptions } from './hunt.ts'
import { ifItFits, sightingsIn } from './play.ts'
import { AFTERWARDS_MS, type HUNT_TASKS } from './tasks.ts'

/** A scenario is unfit once it names what is no longer there, such as a door or the ground under an actor. */
export type Fate = 'there' | 'gone' | 'unfit'

/** Whether the fault's scenario still shows it, on any of the seeds that `check` tries. */
export function fateOf(level: Level, tuning: Tuning, fault: Fault): Fate {
  const witness = witnessOf(level, tuning, fault)
  return typeof witness === 'string' ? witness : 'there'
}

/** The fault, shrunk and diagnosed afresh, so that its cure is one for these very files. Undefined unless it is there. */
export function examineFault(
  input: HuntInput,
  fault: Fault,
  { workers, isStrict = false, signal }: Pick<HuntOptions, 'workers' | 'isStrict' | 'signal'>,
): Promise<Fault | undefined> {
  const game = readGame(input.documents)
  return input.withLevel(game.project, async (level) => {
    requireFit(level, game, input)
    const found = witnessOf(level, game.tuning, fault)
    if (typeof found === 'string') return undefined
    const ground = groundOf(level, game)
    const terms = termsOf(game, ground, isStrict)
    return withTaskPool(workers, level, async (pool: TaskPool<typeof HUNT_TASKS>) => {
      // A scenario that still shows it stays as it is, since it may have been kept.
      const { isShrunk, name, scenario } = fault
      const stays = isShrunk && found.draft.durationMs === scenario.durationMs
      const shrunk = stays
        ? found
        : (await pool.run('shrinkFault', [{ terms, witness: found }], { signal }))[0]!
      const diagnostician = new Diagnostician({ input, game, level, ground, terms, pool, signal })
      const diagnosis = await diagnostician.diagnose({ found, shrunk })
      const now = faultOf({ run: fault.firstRun - 1, count: fault.count, found, shrunk, diagnosis }, fault.id)
      return stays ? { ...now, name, scenario } : now
    })
  })
}

function witnessOf(level: Level, tuning: Tuning, fault: Fault): Witness | 'gone' | 'unfit' {
  const { scenario, code, actor } = fault
  const { description: _description, expect: _expect, ...story } = scenario
  const longer = { ...story, durationMs: story.durationMs + AFTERWARDS_MS }
  const variations = seedsOf(scenarioOf(longer)!, CHECK_SEEDS).map((seed) => ({ ...longer, seed }))
  for (const draft of [story, ...variations]) {
    const sightings = ifItFits(() => sightingsIn(level, tuning, scenarioOf(draft)!))
    if (!sightings) return 'unfit'
    const sighting = sightings.find(({ problem }) => problem.code === code && problem.actor === actor)
    if (sighting) return { draft, sighting }
  }
  return 'gone'
}
