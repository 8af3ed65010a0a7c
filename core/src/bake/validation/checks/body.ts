import { figure } from '../../../problems/index.ts'
import { STEEPEST_DEGREES } from '../../../runtime/collision/index.ts'
import type { Polygon } from '../../../runtime/navigation/index.ts'
import { distance, type Vec3 } from '../../../space/index.ts'
import { partOf } from '../../geometry/index.ts'
import type { Check, Observation } from '../check.ts'
import { clustersOf } from '../clusters.ts'
import { Changes, curesFor, MOST_TRIALS, type Cure } from '../cures.ts'
import type { Fix } from '../finding.ts'
import { byPatch, type Inquiry } from '../inquiry.ts'
import { JAM_YARDS, MOST_JAMS_IN_PATCH, WALK_REACH_YARDS, type Jam } from '../patch/body-walk.ts'
import type { Obstacle } from '../patch/obstacle.ts'
import { grown, rectRound } from '../patch/rect.ts'
import type { Patch } from '../patches.ts'
import type { Survey } from '../survey.ts'

/** A jam takes a second to be sure of, and a wrong setting can make thousands. The walk ends once it has this many. */
const MOST_JAMS = 24
const FIRST_ROUND_PATCHES = 4
/** The outline's error that Recast recommends, and a tight one. */
const EDGE_ERRORS = [1.3, 0.5]

interface Found {
  readonly jam: Jam
  readonly patch: Patch
  readonly polygon: Polygon
  /** The snags that it stands for. */
  readonly snags: readonly Vec3[]
  /** To the farthest jam of the same kind that is taken to be part of it. */
  readonly radiusYards: number
  /** Whether paths from the main ground lead to it. Else it is on an island. */
  readonly isReachable: boolean
}

export const bodyCheck: Check = {
  of: 'navmesh',
  async run(survey, inquiry) {
    const { found, isWhole } = await walk(survey, inquiry)
    const tried = survey.isOpened ? [] : found.slice(0, MOST_TRIALS)
    const cures = await curesFor(
      survey,
      inquiry,
      tried.map((each) => ({
        patch: each.patch,
        rect: grown(rectRound([each.jam.at, ...each.snags]), WALK_REACH_YARDS),
        fault: { kind: 'jam', jam: each.jam, radiusYards: each.radiusYards, gait: inquiry.gait },
        candidates: candidatesFor(survey, each),
      })),
    )
    const observations = found.map((each, rank): Observation => ({
      code: 'body-blocked',
      // On a navmesh that was baked elsewhere, the game's own body may well be another.
      severity: survey.isOpened ? 'warning' : 'error',
      at: each.jam.at,
      radiusYards: each.radiusYards,
      size: -rank,
      message: `A player on a complete path ${describe(survey, inquiry, each.jam.obstacle)}.${each.radiusYards > 2 * JAM_YARDS ? ` The same happens up to ${figure(each.radiusYards - JAM_YARDS, 0)} yd from here.` : ''} To see it, send one from ${survey.named(each.jam.from)} to ${survey.named(each.jam.to)}.`,
      remedy: survey.isOpened
        ? `Clear the way in the map, or block the place with an unwalkable area volume. ${inquiry.rebakeOf(each.polygon, ' if the map has changed since')}`
        : remedyOf(cures[rank], rank < MOST_TRIALS),
      fix: cures[rank]?.fix,
    }))
    return isWhole ? observations : [...observations, CUT_SHORT]
  },
}

/** In rounds that depend on the level alone, so that where it stops does too. */
async function walk(survey: Survey, inquiry: Inquiry): Promise<{ found: Found[]; isWhole: boolean }> {
  const { patches, gait } = inquiry
  const waiting = byPatch(inquiry.signs(({ snags }) => snags))
  const found: Found[] = []
  let mostInPatch = 0
  for (let size = FIRST_ROUND_PATCHES; waiting.length > 0 && found.length < MOST_JAMS; size *= 2) {
    const round = waiting.splice(0, size)
    const answers = await inquiry.ask(
      round.map(([patch, signs]) => {
        const snags = signs.map(({ at }) => at)
        return patches.question(patch, grown(rectRound(snags), WALK_REACH_YARDS), 'jams', {
          gait,
          frame: survey.geometry.frame,
          snags,
        })
      }),
    )
    round.forEach(([patch, signs], index) => {
      mostInPatch = Math.max(mostInPatch, answers[index]!.length)
      for (const jam of answers[index]!) {
        const polygon = survey.polygonAt(jam.from) ?? signs[0]!.polygon
        const snags = signs.map(({ at }) => at).filter((at) => distance(at, jam.at) < JAM_YARDS)
        found.push({
          jam,
          patch,
          polygon,
          snags,
          radiusYards: JAM_YARDS,
          isReachable: survey.reachable.has(polygon),
        })
      }
    })
    // Rounds grow only while they find nothing, so that the limit is not overshot by far.
    if (answers.some((jams) => jams.length > 0)) size = FIRST_ROUND_PATCHES / 2
  }
  return { found: merged(found), isWhole: mostInPatch < MOST_JAMS_IN_PATCH && waiting.length === 0 }
}

/** A long wall or slope jams a player all along it, and is one fault. */
function merged(found: readonly Found[]): Found[] {
  const kinds = new Set(found.map(({ jam }) => jam.obstacle.kind))
  return [...kinds]
    .flatMap((kind) =>
      clustersOf(
        found
          .filter(({ jam }) => jam.obstacle.kind === kind)
          .map((each) => ({ each, at: each.jam.at, size: each.snags.length })),
        1.5 * JAM_YARDS,
      ),
    )
    .map(({ worst, members, radiusYards }) => ({
      ...worst.each,
      snags: members.flatMap(({ each }) => each.snags),
      radiusYards: radiusYards + JAM_YARDS,
    }))
    .sort((a, b) => Number(b.isReachable) - Number(a.isReachable) || b.snags.length - a.snags.length)
}

function describe(survey: Survey, { patches }: Inquiry, { kind, size = 0, at }: Obstacle): string {
  const { heightYards, radiusYards, climbYards } = patches.rules.body
  const triangle = at && survey.triangleAt(at)
  const name = triangle === undefined ? '' : (partOf(survey.geometry, triangle)?.name ?? '')
  const of = name && ` of "${name}"`
  return {
    ceiling: `jams under a ceiling${of} that is ${figure(size, 1)} yd high. Its body is ${figure(heightYards, 1)}`,
    gap: `jams in a gap${name && ` beside "${name}"`} that is ${figure(size)} yd wide. Its body is ${figure(2 * radiusYards)}`,
    slope: `jams on a slope${of} that rises at ${figure(size, 0)}°. Its body walks up ${STEEPEST_DEGREES}°`,
    step: `jams at a step${of} that is ${figure(size, 1)} yd high. Its body climbs ${figure(climbYards, 1)}`,
    floating: `stops for good, because the navmesh floats ${figure(size, 1)} yd over it`,
    wall: `jams against a wall${of}`,
    drop: 'falls, because the navmesh runs on where the floor does not',
  }[kind]
}

function candidatesFor(survey: Survey, { jam, snags }: Found): Fix[] {
  const changes = new Changes(survey)
  const { agent, project } = survey
  const { cellSizeYards, cellHeightYards } = project.bake
  const place = [jam.at, ...snags]
  const tighter = EDGE_ERRORS.flatMap((cells) => changes.edgeError(cells)).slice(0, 1)
  const lowerClimb = Math.min(agent.climbYards, jam.obstacle.size ?? Infinity) / 2
  const fitting = {
    slope:
      agent.slopeDegrees > STEEPEST_DEGREES - 5 ? [changes.agent('slopeDegrees', STEEPEST_DEGREES - 5)] : [],
    step: [changes.climbRound(place, Math.max(cellHeightYards, lowerClimb))],
    ceiling: changes.finerCells({ cellHeightYards: 2 }),
    gap: [...tighter, changes.agent('radiusYards', agent.radiusYards + cellSizeYards)],
    wall: tighter,
    floating: changes.closerFit(),
    drop: [...tighter, changes.agent('radiusYards', agent.radiusYards + cellSizeYards)],
  }
  return [...fitting[jam.obstacle.kind], changes.cutOut(place)]
}

function remedyOf(cure: Cure | undefined, wasTried: boolean): string {
  if (!wasTried)
    return `Mend the first ${MOST_TRIALS}, which have tested remedies, or clear the way in the map.`
  if (!cure) return 'Clear the way in the map. No change of the project that Drover tried here helped.'
  return `${cure.fix.title}. Drover tried that here: ${cure.isOpen ? 'the player then gets past' : 'paths then keep out of it'}.`
}

const CUT_SHORT: Observation = {
  code: 'not-checked',
  severity: 'warning',
  subject: 'body-blocked',
  message: 'The player jammed so often that its walk over the navmesh was cut short.',
  remedy: 'Mend those, and the rest is walked.',
}
