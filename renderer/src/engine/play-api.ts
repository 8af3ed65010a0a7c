import { LiveRun } from '@drover/core/internal/analysis/runs'
import type { Project } from '@drover/core/internal/project'
import type { Input } from '@drover/core/internal/runtime/commands'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import type { Scenario, Take } from '@drover/core/internal/simulation/scenario'
import type { EngineContext } from './engine-context.ts'
import { Pacer, type OnFrame } from './pacer.ts'

export interface FinishedPlay extends Take {
  readonly traceHash: string
}

export function scenarioApi(engine: EngineContext) {
  let pacer: Pacer | undefined
  return {
    /** Runs in real time until it is stopped or the scenario is over. */
    play(project: Project, tuning: Tuning, scenario: Scenario, onFrame: OnFrame): Promise<FinishedPlay> {
      const own = (pacer = new Pacer())
      return engine.pipeline().withLevel(project, {}, async (level) => {
        const live = new LiveRun(level, tuning, scenario)
        await own.drive(live, onFrame)
        const { run, scenario: replay } = live.finish()
        return {
          playerId: live.playerId,
          durationMs: replay.durationMs,
          inputs: live.inputs,
          traceHash: run.traceHash,
        }
      })
    },
    steer: (input: Input) => pacer?.steer(input),
    stopPlay: () => pacer?.stop(),
  }
}
