import { remoteBaker, type Bakers } from '@drover/core/internal/bake/tiles'
import { remoteChecker, type Checkers } from '@drover/core/internal/bake/validation'
import { connect } from './workers.ts'
import BakeWorker from './bake.worker.ts?worker'
import CheckWorker from './check.worker.ts?worker'

/** Each worker holds a heap of its own, and beyond this many they mostly wait for their jobs. */
const MOST_WORKERS = 12

export const webBakers: Bakers = {
  size: Math.min(MOST_WORKERS, navigator.hardwareConcurrency),
  spawn: () => remoteBaker(connect(new BakeWorker())),
}

export const webCheckers: Checkers = {
  size: webBakers.size,
  spawn: () => remoteChecker(connect(new CheckWorker())),
}
