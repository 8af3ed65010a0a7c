import { counted, figure } from '../../../problems/index.ts'
import { forAgent } from '../../../project/index.ts'
import { middleOf } from '../../../runtime/navigation/index.ts'
import { distance, lerp, type Vec3 } from '../../../space/index.ts'
import type { Check, Observation } from '../check.ts'
import type { Arrival } from '../ground-in-play.ts'
import type { Inquiry } from '../inquiry.ts'
import { SCENERY } from '../scenery.ts'
import { heartOf, type Part, type Survey } from '../survey.ts'

/** Finding where an island is cut off searches the whole navmesh, so it is done for the first few alone. */
const MOST_TRACED = 5
/** Each reason outranks any area with a lesser one. */
const RANK = { standing: 3e9, trap: 2e9, walking: 1e9, falling: 0 }

export const islandCheck: Check = {
  of: 'navmesh',
  run(survey, inquiry) {
    const { arrivals } = inquiry.play
    let traced = 0
    const islands = survey.parts
      .filter(({ polygons }) => !survey.reachable.has(polygons[0]!))
      .sort((a, b) => b.squareYards - a.squareYards)
      .map((part) => {
        const arrival = arrivals.get(part)
        if (!arrival) return asScenery(survey, part)
        return asIsland(survey, inquiry, part, arrival, arrival.by === 'standing' && traced++ < MOST_TRACED)
      })
    const hasSpawn = forAgent(survey.project.spawns, survey.agent.id).length > 0
    return hasSpawn || survey.parts.length < 2 ? islands : [...islands, noSpawn(survey)]
  },
}

function placed(
  survey: Survey,
  part: Part,
): Pick<Observation, 'code' | 'radiusYards' | 'message'> & { at: Vec3 } {
  const at = heartOf(part)
  let radiusYards = 0
  for (const { corners } of part.polygons)
    for (const corner of corners) radiusYards = Math.max(radiusYards, distance(corner, at))
  const origin = survey.spawns.length > 0 ? 'any spawn' : 'the main ground'
  return {
    code: 'island',
    at,
    radiusYards,
    message: `${figure(part.squareYards, 1)} yd² of navmesh cannot be reached from ${origin}.`,
  }
}

/** It is folded with the others of its kind, once the waivers have had their pick. */
function asScenery(survey: Survey, part: Part): Observation {
  const { code, at, radiusYards, message } = placed(survey, part)
  const remedy = 'Nothing stands on it, and nobody can fall onto it.'
  return {
    code,
    severity: 'note',
    subject: SCENERY,
    at,
    radiusYards,
    message,
    remedy,
    size: part.squareYards,
    squareYards: part.squareYards,
  }
}

function asIsland(
  survey: Survey,
  inquiry: Inquiry,
  part: Part,
  arrival: Arrival,
  isTraced: boolean,
): Observation {
  const { message, ...place } = placed(survey, part)
  const isTrap = arrival.by === 'falling' && !inquiry.play.hasWayOff(part)
  const join = survey.isOpened ? 'add a link' : 'ask why the ground between is not walkable, or add a link'
  const [reason, remedy] =
    arrival.by === 'standing'
      ? [
          `${arrival.name} stands on it${survey.isInsideSolid(arrival.at) ? ', inside solid geometry' : ''}.${isTraced ? nearestApproach(survey, place.at) : ''}`,
          `If it should be reached, ${join}. If not, move what stands there, or waive this.`,
        ]
      : arrival.by === 'walking'
        ? [`A player can walk onto it at ${survey.named(arrival.at)}.`, 'Mend the missing navmesh there.']
        : [
            `One ${inquiry.patches.rules.hasMap ? 'can' : 'may'} fall or be feared ${figure(arrival.dropYards, 1)} yd onto it from ${survey.named(arrival.at)}, and ${isTrap ? 'there is no way off it' : 'no bot can follow'}.`,
            'Add a link that leads back, or put a wall along that edge.',
          ]
  return {
    ...place,
    severity: 'warning',
    size: RANK[isTrap ? 'trap' : arrival.by] + part.squareYards,
    message: `${message} ${reason}`,
    remedy,
  }
}

function noSpawn({ mainGround, parts }: Survey): Observation {
  const main = mainGround.length > 1 ? `the ${mainGround.length} main ones` : 'the largest'
  return {
    code: 'no-spawn',
    severity: 'note',
    path: ['spawns'],
    message: `With no spawn, ${main} of the navmesh's ${counted(parts.length, 'part')} ${mainGround.length > 1 ? 'are' : 'is'} taken to be where the game is played.${mainGround.length > 1 ? ' Whether they should be joined cannot be told.' : ''}`,
    remedy: 'Add a spawn where actors enter the level.',
  }
}

/** A partial path ends as near its goal as it can, so one each way finds the two banks of the gap. */
function nearestApproach(survey: Survey, island: Vec3): string {
  const endOf = (from: Vec3, to: Vec3): Vec3 => survey.navmesh.open.findPath(from, to).points.at(-1) ?? from
  const [inPlay] = survey.reachable
  const bank = endOf(middleOf(inPlay!), island)
  const shore = endOf(island, bank)
  const closest = endOf(bank, shore)
  const gapYards = distance(closest, shore)
  // A one-way link may lead off the island, and then there is no gap in that direction.
  return gapYards < survey.project.bake.cellSizeYards
    ? ''
    : ` A gap of ${figure(gapYards, 1)} yd parts them at ${survey.named(lerp(closest, shore, 0.5))}.`
}
