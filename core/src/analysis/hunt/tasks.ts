// What a hunt's workers do.
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { seedsOf, type Scenario } from '../../simulation/scenario/index.ts'
import { toShownWorld, type Vec3 } from '../../space/index.ts'
import { CHECK_SEEDS, judgeScenario } from '../runs/index.ts'
import { scenarioOf, type Draft } from './encounters/draft.ts'
import { composeEncounter, type Aim } from './encounters/encounter.ts'
import { shrink } from './faults/shrink.ts'
import { isSameFault, isWobble, proofOf, type Sighting, type Witness } from './faults/sighting.ts'
import type { Tracks } from './ground/coverage.ts'
import { Tracker } from './ground/tracker.ts'
import { ifItFits, sightingsIn } from './play.ts'

export interface Terms {
  readonly tuning: Tuning
  readonly isStrict: boolean
  readonly cellYards: number
  /** How far one place reaches, for telling faults apart. */
  readonly placeYards: number
}

export interface Outcome {
  readonly run: number
  readonly tracks: Tracks
  readonly witnesses: readonly Witness[]
  /** It had passing jitter, which was not taken for a fault. */
  readonly hasWobble: boolean
}

/** A fault that a cure only puts off shows in this much more time. */
export const AFTERWARDS_MS = 3000

function playEncounters(level: Level, { terms, aims }: { terms: Terms; aims: readonly Aim[] }): Outcome[] {
  return aims.map((aim) => {
    const draft = composeEncounter(level, terms.tuning, aim)
    const tracker = new Tracker(terms.cellYards)
    const sightings = sightingsIn(level, terms.tuning, scenarioOf(draft)!, tracker.hear)
    const witnesses = sightings
      .filter((sighting) => terms.isStrict || !isWobble(sighting))
      .map((sighting) => ({ draft, sighting }))
    return { run: aim.run, tracks: tracker.tracks, witnesses, hasWobble: witnesses.length < sightings.length }
  })
}

function sightingsOf(level: Level, { tuning }: Terms, draft: Draft): Sighting[] | undefined {
  const scenario = scenarioOf(draft)
  return scenario && ifItFits(() => sightingsIn(level, tuning, scenario))
}

function shrinkFault(level: Level, { terms, witness }: { terms: Terms; witness: Witness }): Witness {
  return shrink(witness, {
    find: (draft) =>
      sightingsOf(level, terms, draft)?.find(
        (each) =>
          isSameFault(each, witness.sighting, terms.placeYards) &&
          // A fault must not shrink into a milder one.
          (each.problem.severity === 'error' || witness.sighting.problem.severity !== 'error'),
      ),
    positionsAt(draft, atMs) {
      const positions = new Map<string, Vec3>()
      judgeScenario(level, terms.tuning, scenarioOf({ ...draft, durationMs: atMs })!, (event, scene) => {
        if (event.type === 'position')
          positions.set(event.actor, toShownWorld(level.frame, scene.find(event.actor)!.position))
      })
      return positions
    },
  })
}

/** It must be gone on many seeds, and from the encounter that it was found in, or a change might only have dodged it. */
function isGone(level: Level, input: { terms: Terms; found: Witness; shrunk: Witness }): boolean {
  const { terms, found, shrunk } = input
  const proof = scenarioOf({ ...proofOf(shrunk), durationMs: shrunk.draft.durationMs + AFTERWARDS_MS })!
  const passesOn = (seed: number): boolean =>
    ifItFits(() => judgeScenario(level, terms.tuning, { ...proof, seed }))?.expectations[0]!.passed === true
  const isIt = (each: Sighting): boolean => isSameFault(each, found.sighting, terms.placeYards)
  return (
    seedsOf(proof, CHECK_SEEDS).every(passesOn) &&
    sightingsOf(level, terms, found.draft)?.some(isIt) === false
  )
}

/** What `check` would fail a scenario for, each in a word or two. */
function failuresOf(level: Level, { tuning, scenario }: { tuning: Tuning; scenario: Scenario }): string[] {
  const failures = seedsOf(scenario, CHECK_SEEDS).flatMap((seed) => {
    const run = ifItFits(() => judgeScenario(level, tuning, { ...scenario, seed }))
    if (!run) return 'no longer fits'
    return [
      ...run.expectations.flatMap(({ passed }, index) => (passed ? [] : `expectation ${index + 1}`)),
      ...run.problems.flatMap(({ code, severity }) => (severity === 'error' ? code : [])),
    ]
  })
  return [...new Set(failures)]
}

export const HUNT_TASKS = { playEncounters, shrinkFault, isGone, failuresOf }
