import type { BakeOptions } from '@drover/core/internal/bake/tiles'
import type { Pipeline } from '@drover/core/internal/pipeline'

/** What the engine worker lends to each feature's part of its API. */
export interface EngineContext {
  readonly pipeline: () => Pipeline
  /** Runs work that the page can follow and cancel by its job's id. */
  readonly asJob: <Result>(id: number, work: (options: BakeOptions) => Promise<Result>) => Promise<Result>
}
