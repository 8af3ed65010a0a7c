import type { Problem } from '@drover/core/internal/problems'
import type { ArrivingTile } from '../../engine/tile-surfaces.ts'
import { scenarioFile } from '../documents/index.ts'
import { cached } from '../store.ts'
import { view } from '../view.ts'
import { mapped, reloadMaps } from './geometry.ts'
import { bakeProject, baking, estimated, navmesh } from './navmesh.ts'
import { scenarioRun, starterFight } from './run.ts'

interface Failure {
  readonly step: 'map' | 'bake' | 'run'
  readonly problems: readonly Problem[]
}

const STEP_NAMES = { map: 'Reading the map', bake: 'The bake', run: 'The run' }
const NO_TILES: readonly ArrivingTile[] = []

function failureOf(
  step: Failure['step'],
  problems: readonly Problem[] | undefined,
  file?: string,
): Failure | undefined {
  if (!problems) return undefined
  if (problems.length > 0)
    return { step, problems: problems.map((each) => ({ ...each, file: each.file ?? file })) }
  const message = `${STEP_NAMES[step]} was cancelled.`
  return { step, problems: [{ code: 'cancelled', severity: 'note', message, remedy: '' }] }
}

const firstFailure = cached(
  () =>
    failureOf('map', mapped.failure) ??
    failureOf('bake', navmesh.failure ?? (navmesh.job ? undefined : estimated.failure)) ??
    failureOf('run', starterFight.failure) ??
    failureOf('run', scenarioRun.failure, scenarioFile(view.scenarioName ?? '')),
)

// The job changes with each step of its progress, and a frame for each would starve the bake.
const arrivingTiles = cached(() => (navmesh.job ? baking.arriving : NO_TILES))
const shownGeometry = cached(() => mapped.value?.geometry)

/** What is on show of map, navmesh and run. Each stays until it is replaced, so it may be a moment behind. */
export const results = {
  get geometry() {
    return shownGeometry()
  },
  get arriving() {
    return arrivingTiles()
  },
  get baked() {
    return navmesh.value
  },
  get played() {
    return scenarioRun.failure ? undefined : scenarioRun.value
  },
  /** Of the earliest step that gave nothing. */
  get failure() {
    return firstFailure()
  },
}

export type Results = typeof results

export function retry(): void {
  const step = results.failure?.step
  if (step === 'map') reloadMaps()
  if (step === 'bake') void bakeProject()
  starterFight.forgetFailure()
  scenarioRun.forgetFailure()
}
