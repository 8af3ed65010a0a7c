import { PROJECT_FILE, type Project } from '../../project/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import { defaultTuning, type Tuning } from '../../runtime/tuning/index.ts'
import { distance, toShownWorld } from '../../space/index.ts'
import type { Geometry } from '../geometry/index.ts'
import { lacksMap } from '../opened/index.ts'
import type { Bins, CacheStore } from '../tiles/index.ts'
import type { Check, Observation } from './check.ts'
import { Answers, inlineCheckers, type Checkers } from './checkers.ts'
import { bodyCheck } from './checks/body.ts'
import { degeneratePolygonCheck, mapFlawCheck } from './checks/degenerate.ts'
import { downFacingCheck } from './checks/down-facing.ts'
import { fitCheck } from './checks/fit.ts'
import { gapCheck } from './checks/gaps.ts'
import { islandCheck } from './checks/islands.ts'
import { linkCheck } from './checks/links.ts'
import { markerCheck } from './checks/markers.ts'
import { oneWayCheck } from './checks/one-way.ts'
import { openedNavMeshCheck } from './checks/opened.ts'
import { routeCheck } from './checks/routes.ts'
import { seamCheck } from './checks/seams.ts'
import { FINDING_TITLES, type Finding } from './finding.ts'
import type { Occupant } from './ground-in-play.ts'
import { Inquiry } from './inquiry.ts'
import { Survey } from './survey.ts'
import { applyWaivers } from './waivers.ts'

/** The first may find that a player can walk onto an island, which the others then judge too. */
const CHECKS: readonly Check[] = [
  gapCheck,
  bodyCheck,
  markerCheck,
  routeCheck,
  linkCheck,
  seamCheck,
  degeneratePolygonCheck,
  oneWayCheck,
  islandCheck,
  fitCheck,
  downFacingCheck,
  openedNavMeshCheck,
]

const SEVERITIES = ['error', 'warning', 'note']
const CODES = Object.keys(FINDING_TITLES)
/** Of an agent's time, the share that goes on the first look at each patch. */
const SCAN_SHARE = 0.7
const PROGRESS_STEPS = 100
/** A finding this near to the edge of another that explains it is left out. */
const EXPLAINED_YARDS = 2.5

export interface ValidationInput extends Pick<Level, 'navmeshes'> {
  readonly project: Project
  readonly geometry: Geometry
  /** For a server's navmesh, the name of each tile's file. */
  readonly tileFiles?: readonly string[] | undefined
}

export interface ValidateOptions {
  /** It says how a player runs and jumps. */
  readonly tuning?: Pick<Tuning, 'actors'> | undefined
  /** An island that one of them stands on matters. */
  readonly occupants?: readonly Occupant[] | undefined
  readonly signal?: AbortSignal | undefined
  /** Awaited before each check, which lets a worker take its messages, a cancel among them. */
  readonly onProgress?: ((progress: { done: number; total: number }) => void | Promise<void>) | undefined
}

/** Validates levels on workers, and checks again only the ground that has changed since it last did. */
export class Validator {
  readonly #answers: Answers
  #lastBins: readonly Bins[] = []
  /** Validations share the workers, so they take turns. */
  #running: Promise<unknown> = Promise.resolve()

  constructor(checkers: Checkers = inlineCheckers, store?: CacheStore) {
    this.#answers = new Answers(checkers, store)
  }

  /** Every finding, the worst first: by severity, then by kind, then by size. Waived ones are marked, not left out. */
  validate(input: ValidationInput, options: ValidateOptions = {}): Promise<Finding[]> {
    const findings = this.#running.then(() => this.#validateNow(input, options))
    this.#running = findings.catch(() => undefined)
    return findings
  }

  /** Call this before a validation that has to wait for something else. */
  startWorkers(): void {
    this.#answers.startWorkers()
  }

  /** Stops the workers, and waits until the cache has been written. */
  dispose(): Promise<void> {
    return this.#answers.dispose()
  }

  async #validateNow(input: ValidationInput, options: ValidateOptions): Promise<Finding[]> {
    const { project, geometry, tileFiles = [] } = input
    const { tuning = defaultTuning, occupants = [], signal, onProgress } = options
    const { speedYardsPerSecond, jumpYards, gravityYardsPerSecondSquared } = tuning.actors
    const gait = { speedYardsPerSecond, jumpYards, gravityYardsPerSecondSquared }
    const observed: { observation: Observation; agent: string | undefined }[] = []
    const bins: Bins[] = []
    let shown = -1

    for (const [index, agent] of project.agents.entries()) {
      const report = (share: number): void | Promise<void> => {
        const done = Math.floor((PROGRESS_STEPS * (index + share)) / project.agents.length)
        return done > shown ? onProgress?.({ done: (shown = done), total: PROGRESS_STEPS }) : undefined
      }
      const survey = new Survey(project, geometry, input, agent)
      const circumstances = { gait, occupants, tileFiles: survey.isOpened ? tileFiles : [], signal }
      const inquiry = new Inquiry(survey, circumstances, this.#answers, [...bins, ...this.#lastBins])
      await inquiry.scanAll((share) => void report(SCAN_SHARE * share))
      if (inquiry.patches.bins) bins.push(inquiry.patches.bins)

      const checks = checksFor(survey)
      const found: typeof observed = []
      for (const [done, check] of checks.entries()) {
        await report(SCAN_SHARE + ((1 - SCAN_SHARE) * done) / checks.length)
        signal?.throwIfAborted()
        for (const observation of await check.run(survey, inquiry))
          found.push({ observation, agent: check.of === 'navmesh' ? agent.id : undefined })
      }
      const causes = found.map(({ observation }) => observation).filter(({ baresFloor }) => baresFloor)
      for (const each of found)
        if (!causes.some((cause) => explains(cause, each.observation))) observed.push(each)
    }
    this.#lastBins = bins
    this.#answers.trim()

    observed.sort((a, b) => compare(a.observation, b.observation))
    return applyWaivers(
      project,
      observed.map(({ observation, agent }) => findingOf(observation, agent, geometry)),
    )
  }
}

/** Once, on the caller's own thread. */
export const validate = (
  project: Project,
  geometry: Geometry,
  { navmeshes }: Pick<Level, 'navmeshes'>,
  options?: ValidateOptions,
): Promise<Finding[]> => new Validator().validate({ project, geometry, navmeshes }, options)

/** What is left out here, `openedNavMeshCheck` tells the user of. */
function checksFor({ project, agentIndex }: Survey): Check[] {
  return [...CHECKS, ...(lacksMap(project) ? [] : [mapFlawCheck])].filter(
    (check) => check.of === 'navmesh' || agentIndex === 0,
  )
}

const explains = (cause: Observation, { code, at }: Observation): boolean =>
  (code === 'missing-navmesh' || code === 'narrow-gap') &&
  distance(at!, cause.at!) <= cause.radiusYards! + EXPLAINED_YARDS

function compare(a: Observation, b: Observation): number {
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    CODES.indexOf(a.code) - CODES.indexOf(b.code) ||
    (b.size ?? 0) - (a.size ?? 0)
  )
}

function findingOf(observation: Observation, agent: string | undefined, { frame }: Geometry): Finding {
  const {
    code,
    severity,
    message,
    remedy,
    subject,
    path,
    fix,
    formerCode,
    squareYards,
    at,
    radiusYards = 0,
  } = observation
  return {
    code,
    severity,
    message,
    remedy,
    position: at && toShownWorld(frame, at),
    radiusYards,
    agent,
    subject,
    file: path && PROJECT_FILE,
    path,
    fix,
    formerCode,
    squareYards: squareYards && Number(squareYards.toFixed(1)),
  }
}
