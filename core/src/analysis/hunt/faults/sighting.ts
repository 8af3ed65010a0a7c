import type { ActorKind } from '../../../runtime/commands/index.ts'
import type { ProblemCode } from '../../../simulation/scenario/index.ts'
import { distance, type Vec3 } from '../../../space/index.ts'
import type { MovementProblem } from '../../trace/index.ts'
import type { Draft } from '../encounters/draft.ts'

/** One problem that the judge found in a fair encounter. */
export interface Sighting {
  readonly problem: MovementProblem
  /** The problem's position, in the local frame. */
  readonly at: Vec3
  /** These three: of the actor, as the run left it. */
  readonly end: Vec3
  readonly kind: ActorKind
  readonly agent: string
}

/** Jitter that the project's own rules do not call sustained. As in a check, it fails only one that is strict. */
export const isWobble = ({ problem }: Sighting): boolean =>
  problem.code === 'jitter' && problem.severity !== 'error'

/** A scenario, and the fault as it shows there. */
export interface Witness {
  readonly draft: Draft
  readonly sighting: Sighting
}

/** The scenario, made to fail for as long as the fault is there. */
export function proofOf({ draft: { formatVersion, ...story }, sighting }: Witness): Draft {
  const { code, actor, message } = sighting.problem
  // A scenario cannot name a pet that came with its owner's class.
  const whom = story.actors.some(({ id }) => id === actor) ? { actor } : {}
  const expect = [{ type: 'problem', never: code, ...whom }]
  return { formatVersion, description: `From a hunt. ${message}`, ...story, expect }
}

interface Nature {
  /** How badly it spoils a player's evening. */
  readonly harm: number
  /** What tells two faults of one code apart: where they are, what the judge puts them down to, or who had the actor. */
  readonly by: 'place' | 'cause' | 'sources'
}

export const NATURES: Readonly<Record<ProblemCode, Nature>> = {
  'no-way-back': { harm: 10, by: 'place' },
  fell: { harm: 10, by: 'place' },
  'through-wall': { harm: 8, by: 'place' },
  'off-navmesh': { harm: 6, by: 'place' },
  stuck: { harm: 6, by: 'place' },
  'in-hazard': { harm: 5, by: 'sources' },
  teleport: { harm: 4, by: 'place' },
  'moved-under-control': { harm: 4, by: 'cause' },
  'left-zone': { harm: 3, by: 'cause' },
  jitter: { harm: 2, by: 'cause' },
  starved: { harm: 1, by: 'cause' },
}

/** These take an actor where it should never be. */
export const OF_GROUND: readonly ProblemCode[] = [
  'no-way-back',
  'fell',
  'through-wall',
  'off-navmesh',
  'left-zone',
]

/** Its body is caught by the map, where a bot is held up by others. */
const isPlayer = ({ kind }: Sighting): boolean => kind === 'player'

/** With the arbiter off, every pair of sources jitters, and one setting mends them all. */
const haveOneFix = ({ fix }: MovementProblem, other: MovementProblem): boolean =>
  fix !== undefined && JSON.stringify(fix) === JSON.stringify(other.fix)

/** `placeYards` is how far one place reaches. */
export function isSameFault(a: Sighting, b: Sighting, placeYards: number): boolean {
  const { code, cause, sources } = a.problem
  if (code !== b.problem.code) return false
  switch (NATURES[code].by) {
    case 'place':
      return distance(a.at, b.at) <= placeYards && (code !== 'stuck' || isPlayer(a) === isPlayer(b))
    case 'cause':
      return cause === b.problem.cause || haveOneFix(a.problem, b.problem)
    case 'sources':
      return sources.join() === b.problem.sources.join()
  }
}
