import { coordinates, DroverError, figure } from '../../problems/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { formatDocument } from '../../settings/index.ts'
import { scenarioFormat } from '../../simulation/scenario/index.ts'
import { distance, isInsideAny, toLocal, vertexAt } from '../../space/index.ts'
import type { ActorTrack } from '../trace/index.ts'
import { castOf } from './cast.ts'
import { timeOf, type Clip } from './clip.ts'
import { areasIn, controlsOn, doorsIn, guessedHazard, leavingOf } from './happenings.ts'
import { requestsOf } from './requests.ts'

/** No walk covers this much in a frame. */
const LEAP_YARDS = 3
/** Stands in for a source that the tuning lacks. It is low, so that a bot's own behaviours outrank it. */
const STAND_IN = 'QUEST'

/** The text of a scenario that replays all of `source`'s footage, and what had to be made up for it. */
export function clipScenario(
  source: Omit<Clip, 'first' | 'last'>,
  recordingName: string,
): { text: string; notes: string[] } {
  const { footage, problem, level, tuning } = source
  const subject = footage.actors.find(({ id }) => id === problem.actor)
  if (!subject) throw noGround(source)
  const first = firstFrameOf(subject, Math.floor((problem.atMs - footage.originMs) / footage.tickMs))
  const clip = { ...source, first, last: Math.max(first + 1, footage.frameCount - 1) }
  const cast = castOf(clip, subject)
  if (cast[0]?.track !== subject) throw noGround(source)

  const unknown = new Set<string>()
  const sourceFor = (recorded: string | undefined): string => {
    const known = knownSource(tuning, recorded)
    if (recorded !== undefined && !known) unknown.add(recorded)
    return known ?? standIn(tuning)
  }
  const lacksHazard =
    problem.code === 'in-hazard' && !isInsideAny(footage.hazards, toLocal(level.frame, problem.position), 1)
  const events = [
    ...doorsIn(clip),
    ...areasIn(clip, 'obstacle', footage.obstacles),
    ...areasIn(clip, 'hazard', lacksHazard ? [...footage.hazards, guessedHazard(clip)] : footage.hazards),
    ...cast.flatMap((member) => [
      ...controlsOn(clip, member, cast),
      ...requestsOf(clip, member, cast, sourceFor),
      ...leavingOf(clip, member),
    ]),
  ].sort((a, b) => a.atMs - b.atMs)

  const notes = [
    unknown.size > 0 &&
      `The tuning has no source ${[...unknown].join(' or ')}, so ${standIn(tuning)} stands in. To tune priorities, declare the game's own under "sources" and make the scenario again.`,
    lacksHazard && 'The recording does not say where the hazard lay, so one is put under the actor.',
  ].filter((note) => note !== false)
  const startSeconds = figure((footage.originMs + first * footage.tickMs) / 1000)
  const text = formatDocument({
    formatVersion: scenarioFormat.version,
    description: [`From ${recordingName}, starting at ${startSeconds} s.`, problem.message, ...notes].join(
      ' ',
    ),
    durationMs: timeOf(clip, clip.last),
    actors: cast.map(({ entry }) => entry),
    events,
    expect: [{ type: 'problem', never: problem.code, actor: problem.actor }],
  })
  return { text, notes }
}

/** A respawn on the way to the problem cannot be walked, so the scenario starts after it. */
function firstFrameOf({ positions, firstFrame, presentFrames }: ActorTrack, problemFrame: number): number {
  let frame = Math.max(firstFrame, Math.min(problemFrame - 1, presentFrames - 1))
  while (
    frame > firstFrame &&
    distance(vertexAt(positions, frame - 1), vertexAt(positions, frame)) < LEAP_YARDS
  )
    frame--
  return frame
}

function knownSource({ priorities }: Tuning, recorded: string | undefined): string | undefined {
  const names = Object.keys(priorities)
  return names.find((name) => name === recorded) ?? names.find((name) => name === recorded?.toUpperCase())
}

function standIn({ priorities }: Tuning): string {
  return STAND_IN in priorities ? STAND_IN : Object.entries(priorities).sort(([, a], [, b]) => a - b)[0]![0]
}

function noGround({ problem: { actor, position } }: Pick<Clip, 'problem'>): DroverError {
  return new DroverError({
    code: 'off-mesh',
    position,
    message: `"${actor}" was nowhere near the navmesh in the seconds before this problem, at ${coordinates(position)}, and a scenario must start on it.`,
    remedy: 'Make the scenario of the problem that took it there, or bake a navmesh that covers the place.',
  })
}
