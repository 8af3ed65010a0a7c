// The single changes that might cure a fault. None is offered before it has been tried.
import { freeId } from '../../../editing/index.ts'
import { coordinates, figure } from '../../../problems/index.ts'
import { PROJECT_FILE, TUNING_FILE, type Project } from '../../../project/index.ts'
import { footprintOf, zoneHolds, type Level } from '../../../runtime/navigation/index.ts'
import { defaultTuning, PRIORITY_RANGE, type Tuning } from '../../../runtime/tuning/index.ts'
import { differencesBetween, inlineJson, type Edit, type JsonPath } from '../../../settings/index.ts'
import {
  add,
  alongHeading,
  boundsOf,
  distance,
  dot,
  headingBetween,
  raised,
  scale,
  toShownWorld,
  type Vec3,
} from '../../../space/index.ts'
import { OF_GROUND, type Witness } from './sighting.ts'

/** One change to one of the project's files. */
export interface Cure {
  readonly kind: 'priority' | 'hold' | 'band' | 'setting' | 'zone' | 'link'
  /** In the imperative, with no full stop. */
  readonly label: string
  readonly file: typeof PROJECT_FILE | typeof TUNING_FILE
  /** For `applyEdits`. Those of a list append to it as it was when the hunt began. */
  readonly edits: readonly Edit[]
}

export interface Candidate extends Cure {
  /** The ground that it may take out of play. More, and it has cut the level in two. */
  readonly mostLostSquareYards?: number
}

export interface Patient {
  readonly level: Level
  readonly project: Project
  readonly tuning: Tuning
}

/** Undoing these would change what counts as a fault, or what the game is, and mend nothing. */
const NOT_CURES = ['metrics', 'rules', 'sources', 'withoutSources', 'ownBehaviours']
const PRIORITY_GAP = 5
const SHORTER_FLIGHTS = [0.7, 0.4]
const LONGEST_LINK_YARDS = 20
const SLIDE_YARDS = 6
const COMPASS = Array.from({ length: 8 }, (_, eighth) => (eighth * Math.PI) / 4)
const WIDE_REACH = { sideYards: 4, upDownYards: 4 }
const PATCH_YARDS = 1
const SQUARE: readonly Vec3[] = [
  [-1, 0, -1],
  [-1, 0, 1],
  [1, 0, 1],
  [1, 0, -1],
]
/** A cut is this much larger than what it keeps bodies from, since paths run along its very edge. */
const BODY_YARDS = 0.75
/** The bake drops the scraps of navmesh that a cut leaves. */
const ROUND_CUT_YARDS = 3

/** The likeliest first. */
export function candidatesFor(witness: Witness, patient: Patient): Candidate[] {
  const { tuning } = patient
  const { fix } = witness.sighting.problem
  const all = [
    ...(fix ? [{ ...setting(fix.path, fix.value), label: fix.label }] : []),
    ...reversions(tuning),
    ...wayUp(witness, patient),
    ...cuts(witness, patient),
    // A hold leaves the ranking as its designer meant it.
    ...holds(witness, tuning),
    ...reorderings(witness, tuning),
    ...bands(witness, tuning),
  ]
  const keys = all.map(({ edits }) => JSON.stringify(edits))
  return all.filter((_, index) => keys.indexOf(keys[index]!) === index)
}

function setting(path: JsonPath, value: unknown, kind?: Cure['kind']): Cure {
  return {
    kind: kind ?? (path[0] === 'priorities' ? 'priority' : path[0] === 'fear' ? 'band' : 'setting'),
    label: `Set ${path.join('.')} to ${inlineJson(value)}`,
    file: TUNING_FILE,
    edits: [{ path, value }],
  }
}

function reversions(tuning: Tuning): Cure[] {
  return differencesBetween(tuning, defaultTuning)
    .filter(
      ({ path, before, after }) =>
        !NOT_CURES.includes(String(path[0])) && ![before, after].includes(undefined),
    )
    .map(({ path, after }) => setting(path, after))
}

/** Either of two sources may be the one that should win. A hazard should be left, whoever has the bot. */
function reorderings({ sighting: { problem } }: Witness, { priorities, behaviours }: Tuning): Cure[] {
  const rivals = [...(problem.code === 'in-hazard' ? [behaviours.encounter.source] : []), ...problem.sources]
  return rivals.flatMap((winner) =>
    rivals.flatMap((other) => {
      const priority = Math.min(PRIORITY_RANGE.max, priorities[other]! + PRIORITY_GAP)
      const isBelow = winner !== other && priorities[winner]! <= priorities[other]!
      return isBelow ? setting(['priorities', winner], priority) : []
    }),
  )
}

function holds({ sighting: { problem } }: Witness, { ownBehaviours, arbiter }: Tuning): Cure[] {
  if (problem.code !== 'jitter') return []
  return [
    ...Object.entries(ownBehaviours).flatMap(([name, { source, hold, slackYards }]) => {
      if (!problem.sources.includes(source)) return []
      return [
        ...(hold ? [] : [setting(['ownBehaviours', name, 'hold'], true, 'hold')]),
        setting(['ownBehaviours', name, 'slackYards'], 2 * slackYards + 2, 'hold'),
      ]
    }),
    setting(['arbiter', 'holdLapseMs'], 2 * arbiter.holdLapseMs, 'hold'),
  ]
}

function bands({ draft, sighting }: Witness, { fear }: Tuning): Cure[] {
  // To any other fault, a fear is only how the actor came to be there.
  if (!OF_GROUND.includes(sighting.problem.code)) return []
  const isFeared = draft.events.some(
    (event) => event.type === 'shout' || (event.type === 'aura' && event.aura === 'fear'),
  )
  return (isFeared ? SHORTER_FLIGHTS : []).map((share) => {
    const [from, to] = [Math.round(fear.quietMinYards * share), Math.round(fear.quietMaxYards * share)]
    return {
      kind: 'band',
      label: `Bring the quiet band of fear in to ${figure(from)} to ${figure(to)} yd`,
      file: TUNING_FILE,
      edits: [
        { path: ['fear', 'quietMinYards'], value: from },
        { path: ['fear', 'quietMaxYards'], value: to },
      ],
    }
  })
}

/** The next entry of a list in drover.json. */
function appended<Entry extends { id: string }>(
  project: Project,
  list: 'links' | 'areas' | 'areaVolumes',
  entry: Entry,
): Edit & { value: Entry } {
  const id = freeId(entry.id, new Set(project[list].map((each) => each.id)))
  return { path: [list, project[list].length], value: { ...entry, id } }
}

/** Links from the foot of a drop to its top. */
function wayUp({ sighting: { problem, at, end, agent } }: Witness, { level, project }: Patient): Cure[] {
  if (problem.code !== 'no-way-back') return []
  // The run may have ended with the actor still on the slope.
  const own = level.navmeshes.get(agent)!
  const downhill = (from: Vec3): Vec3 =>
    COMPASS.map((heading) => own.raycast(from, alongHeading(from, heading, SLIDE_YARDS)).point).reduce(
      (low, point) => (point[1] < low[1] ? point : low),
      from,
    )
  const below = [downhill(downhill(end)), end]
  return [...level.navmeshes.values()].flatMap(({ open: navmesh }) =>
    below.flatMap((start): Cure | [] => {
      const { status, points } = navmesh.findPath(start, at, WIDE_REACH)
      const [foot, top] = [points.at(-1)!, navmesh.nearest(at, WIDE_REACH)?.position]
      if (status !== 'partial' || !top || distance(foot, top) > LONGEST_LINK_YARDS) return []
      const [from, to] = [toShownWorld(level.frame, foot), toShownWorld(level.frame, top)]
      const label = `Add a way up, from ${coordinates(from)} to ${coordinates(to)}`
      const edits = [appended(project, 'links', { id: 'way-up', from, to, twoWay: false })]
      return { kind: 'link', label, file: PROJECT_FILE, edits }
    }),
  )
}

/** Takes out of the navmesh the keep-out zone that was entered, or the patch of ground where a body came to grief. */
function cuts({ sighting: { problem, at, kind } }: Witness, { level, project }: Patient): Candidate[] {
  const cut = (what: string, base: readonly Vec3[], heightYards: number): Candidate => {
    const known = project.areas.find(({ walkable }) => !walkable)
    const area = appended(project, 'areas', { id: 'no-go', walkable: false })
    const corners = widened(base, BODY_YARDS).map((corner) => raised(corner, -BODY_YARDS))
    const outline = corners.map((corner) => toShownWorld(level.frame, corner))
    const volume = {
      id: 'no-go',
      area: (known ?? area.value).id,
      outline,
      heightYards: heightYards + BODY_YARDS,
    }
    const { min, max } = boundsOf(widened(base, ROUND_CUT_YARDS).flat())
    return {
      kind: 'zone',
      label: `Cut ${what} out of the navmesh`,
      file: PROJECT_FILE,
      edits: [...(known ? [] : [area]), appended(project, 'areaVolumes', volume)],
      mostLostSquareYards: (max[0] - min[0]) * (max[2] - min[2]),
    }
  }

  // A trespass is dated from the very edge of its zone, so the zone is looked for all round.
  const patch = SQUARE.map((corner) => add(at, scale(corner, PATCH_YARDS)))
  if (problem.code === 'left-zone') {
    return level.zones
      .filter((zone) => zone.kind === 'keep-out' && [at, ...patch].some((point) => zoneHolds(zone, point)))
      .map(({ id, outline, bounds }) => cut(`the zone "${id}"`, outline, bounds.max[1] - bounds.min[1]))
  }
  const isOfBody = ['fell', 'through-wall', 'off-navmesh'].includes(problem.code)
  if (!isOfBody && !(problem.code === 'stuck' && kind === 'player')) return []
  return [cut(`the ground round ${coordinates(problem.position)}`, patch, PATCH_YARDS)]
}

/** An outline with each side moved out by `yards`. A sharp corner is kept from growing a spike. */
function widened(outline: readonly Vec3[], yards: number): Vec3[] {
  const outward = (Math.sign(footprintOf(outline)) * Math.PI) / 2
  return outline.map((corner, index) => {
    const [before, after] = [outline.at(index - 1)!, outline[(index + 1) % outline.length]!]
    const [one, other] = [headingBetween(before, corner), headingBetween(corner, after)].map((heading) =>
      alongHeading([0, 0, 0], heading + outward, 1),
    ) as [Vec3, Vec3]
    return add(corner, scale(add(one, other), yards / Math.max(0.5, 1 + dot(one, other))))
  })
}
