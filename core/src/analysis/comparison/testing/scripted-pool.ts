import type { Tuning } from '../../../runtime/tuning/index.ts'
import type { MetricValues } from '../../trace/index.ts'
import { eachMetric } from '../metric-changes.ts'
import type { ComparisonPool, Occasion, Trial } from '../trials.ts'

/** How a run goes. A metric that is left out is 0, and every expectation holds unless `holds` is false. */
type Script = (tuning: Tuning, seed: number, scenario: string) => Partial<MetricValues> & { holds?: boolean }
type Input = Occasion & ({ tuning: Tuning } | { before: Tuning; after: Tuning })

/** A pool that plays nothing, and notes the seeds that it is asked for. */
export function scriptedPool(script: Script) {
  const seeds = { playTrial: new Set<number>(), playPair: new Set<number>() }
  function trialOf(tuning: Tuning, { seed, name, scenario }: Occasion): Trial {
    const { holds = true, ...metrics } = script(tuning, seed, name)
    return {
      metrics: eachMetric((metric) => metrics[metric] ?? 0),
      expectations: scenario.expect.map(() => ({ passed: holds, message: `Seed ${seed}.` })),
    }
  }
  const run = (task: keyof typeof seeds, inputs: readonly Input[]) =>
    Promise.resolve(
      inputs.map((input) => {
        seeds[task].add(input.seed)
        if ('tuning' in input) return trialOf(input.tuning, input)
        return { before: trialOf(input.before, input), after: trialOf(input.after, input) }
      }),
    )
  return { run: run as ComparisonPool['run'], seeds }
}
