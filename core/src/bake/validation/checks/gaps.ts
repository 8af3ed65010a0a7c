import { figure } from '../../../problems/index.ts'
import { middleOf, type Polygon } from '../../../runtime/navigation/index.ts'
import { distance, pathLength, type Vec3 } from '../../../space/index.ts'
import type { Check, Observation } from '../check.ts'
import { Changes, curesFor, MOST_TRIALS, type Cure } from '../cures.ts'
import type { Fix } from '../finding.ts'
import { byPatch, type Inquiry, type Scanned } from '../inquiry.ts'
import { ABREAST_YARDS, DETOUR_YARDS, detourYardsOf, needsOf, trailsMeet, type Gap } from '../patch/gaps.ts'
import { grown, overlaps, rectRound } from '../patch/rect.ts'
import type { Patch } from '../patches.ts'
import type { Part, Survey } from '../survey.ts'

/** How far floor with no navmesh is followed from where it leads off: at first, and then if it still goes on. */
const FOLLOWED_YARDS = { first: 12, then: 100 }
const ON_EDGE = { sideYards: 0.1, upDownYards: 0.5 }
/** A trial bakes this much round a gap: enough for the navmesh at its ends. */
const TRIAL_YARDS = 4
/** A dead end is marked this far in, and need have navmesh only to this far from its end. */
const DEAD_END_POINTS = 5

interface Found {
  readonly gap: Gap
  readonly patch: Patch
  readonly polygon: Polygon
  /** Infinity if there is no way round, and 0 for a dead end. */
  readonly detourYards: number
  /** The island at its other end. */
  readonly cutOff: Part | undefined
  /** The trails of all the ways that it stands for. */
  readonly ground?: readonly Vec3[]
  /** What is lost by it, in yards of walking or square yards of ground. */
  readonly size: number
}

export const gapCheck: Check = {
  of: 'navmesh',
  async run(survey, inquiry) {
    const seen: Found[] = []
    // A gap may lead onto an island, and another from there.
    for (let scans = inquiry.scans; scans.length > 0; scans = await inquiry.catchUp()) {
      for (const each of await search(survey, inquiry, scans)) {
        seen.push(each)
        if (each.gap.fits && each.cutOff)
          inquiry.play.admit(each.cutOff, { by: 'walking', at: placeOf(inquiry, each.gap) })
      }
    }
    const found = distinct(survey, seen)
    const missing = found.filter(({ gap }) => gap.fits)

    const cures = await curesFor(
      survey,
      inquiry,
      (survey.isOpened ? [] : missing.slice(0, MOST_TRIALS)).map(({ gap, patch }) => ({
        patch,
        rect: grown(rectRound(gap.trail), TRIAL_YARDS),
        fault: {
          kind: 'gap',
          from: gap.from,
          to: gap.to ?? gap.trail.at(-DEAD_END_POINTS)!,
          yards: pathLength(gap.trail),
        },
        candidates: candidatesFor(survey, gap),
      })),
    )
    return [
      ...missing.map((each, rank) => asMissing(survey, inquiry, each, cures[rank], rank < MOST_TRIALS)),
      ...found.filter(({ gap }) => !gap.fits).map((each) => asNearMiss(survey, inquiry, each)),
    ]
  },
}

async function search(survey: Survey, inquiry: Inquiry, scans: readonly Scanned[]): Promise<Found[]> {
  const { patches } = inquiry
  const suspects = byPatch(
    scans.flatMap(({ patch, scan }) =>
      scan.openings.flatMap((opening) => {
        const { from, to, yards } = opening
        const [start, end] = [patches.polygonOf(patch, from.facet)!, to && patches.polygonOf(patch, to.facet)]
        const matters =
          !to || (end && detourBetween(survey, [start, from.at], [end, to.at], yards) >= DETOUR_YARDS.walked)
        return matters ? { ...opening, patch } : []
      }),
    ),
  )
  const follow = ([patch, openings]: (typeof suspects)[number], deadEndYards: number) => {
    const reach = Math.max(...openings.map(({ to, yards }) => (to ? yards + 1 : deadEndYards)))
    return patches.question(
      patch,
      grown(rectRound(openings.map(({ from }) => from.at)), reach),
      'gaps',
      undefined,
    )
  }
  const near = await inquiry.ask(suspects.map((suspect) => follow(suspect, FOLLOWED_YARDS.first)))
  const long = suspects.filter((_, index) => near[index]!.some(({ isCutShort }) => isCutShort))
  const far = await inquiry.ask(long.map((suspect) => follow(suspect, FOLLOWED_YARDS.then)))

  return suspects.flatMap((suspect, index) =>
    (far[long.indexOf(suspect)] ?? near[index]!).flatMap(
      (gap) => weighed(survey, inquiry, suspect[0], gap) ?? [],
    ),
  )
}

/** Undefined for one that no player would miss. */
function weighed(survey: Survey, { play }: Inquiry, patch: Patch, gap: Gap): Found | undefined {
  const [polygon, other] = [gap.from, gap.to].map((end) => end && survey.polygonAt(end, ON_EDGE))
  const yards = pathLength(gap.trail)
  if (!polygon || !(play.has(polygon) || play.has(other)) || (gap.to && !other)) return undefined
  if (!gap.to || !other) return { gap, patch, polygon, detourYards: 0, cutOff: undefined, size: yards }
  const detourYards = detourBetween(survey, [polygon, gap.from], [other, gap.to], yards)
  if (detourYards < DETOUR_YARDS[gap.fits ? 'walked' : 'nearMiss']) return undefined
  const ends = [polygon, other].map((end) => survey.partOf(end)!)
  const islands = ends.filter(({ polygons }) => !survey.reachable.has(polygons[0]!))
  const cutOff = islands.find(({ polygons }) => !play.has(polygons[0])) ?? islands[0]
  const size = Number.isFinite(detourYards)
    ? detourYards
    : Math.min(...ends.map(({ squareYards }) => squareYards))
  return { gap, patch, polygon, detourYards, cutOff, size }
}

type End = readonly [Polygon, Vec3]

function detourBetween(survey: Survey, [start, from]: End, [end, to]: End, yards: number): number {
  // A search for a way that is not there goes through the whole navmesh.
  const isApart = survey.partOf(start) !== survey.partOf(end)
  if (isApart && (!survey.navmesh.hasLinks || survey.reachable.has(start) !== survey.reachable.has(end)))
    return Infinity
  return detourYardsOf(survey.navmesh.open, from, to, yards)
}

/** The worst first. A gap is seen from both of its ends, a long one as dead ends too, and a wide one as several. */
function distinct(survey: Survey, found: readonly Found[]): Found[] {
  const rankOf = ({ gap }: Found): number => (gap.fits ? 0 : 2) + (gap.to ? 0 : 1)
  const partsOf = ({ gap }: Found) =>
    [gap.from, gap.to].map((end) => end && survey.partOf(survey.polygonAt(end, ON_EDGE)!))
  const items = found.map((each) => ({
    each,
    rect: grown(rectRound(each.gap.trail), ABREAST_YARDS / 2),
    parts: partsOf(each),
  }))
  const isSame = (a: (typeof items)[number], b: typeof a): boolean => {
    if (!overlaps(a.rect, b.rect)) return false
    const isAbreast =
      a.each.gap.fits === b.each.gap.fits && a.parts.every((part) => part && b.parts.includes(part))
    return trailsMeet(a.each.gap.trail, b.each.gap.trail, isAbreast ? ABREAST_YARDS : undefined)
  }

  const left = new Set(items.sort((a, b) => rankOf(a.each) - rankOf(b.each) || b.each.size - a.each.size))
  const kept: Found[] = []
  for (const first of left) {
    const group = [first]
    left.delete(first)
    for (const member of group)
      for (const other of left) if (isSame(member, other) && left.delete(other)) group.push(other)
    const alike = group.map(({ each }) => each).filter((each) => rankOf(each) === rankOf(first.each))
    const chosen = first.each.gap.to ? middlemost(alike) : first.each
    kept.push({ ...chosen, ground: group.flatMap(({ each }) => each.gap.trail) })
  }
  return kept.sort((a, b) => b.size - a.size)
}

function middlemost(abreast: readonly Found[]): Found {
  const middles = abreast.map(({ gap: { trail } }) => trail[trail.length >> 1]!)
  const centre = middleOf({ corners: middles })
  const gaps = middles.map((middle) => distance(middle, centre))
  return abreast[gaps.indexOf(Math.min(...gaps))]!
}

/** Which of its sizes is nearest to what a bake needs, if either is under that. */
function tightness({ patches: { rules } }: Inquiry, { narrowest, lowest }: Gap) {
  const needs = needsOf(rules)
  const isNarrow = narrowest.yards < needs.widthYards
  const isLow = lowest.yards < needs.heightYards && (lowest.yards < rules.agent.heightYards || !isNarrow)
  if (isLow)
    return { ...lowest, measure: 'high', own: rules.agent.heightYards, needed: needs.heightYards } as const
  if (!isNarrow) return undefined
  return {
    ...narrowest,
    measure: 'wide',
    own: 2 * rules.agent.radiusYards,
    needed: needs.widthYards,
  } as const
}

const placeOf = (inquiry: Inquiry, gap: Gap): Vec3 =>
  gap.to ? (tightness(inquiry, gap)?.at ?? gap.trail[gap.trail.length >> 1]!) : gap.trail[DEAD_END_POINTS]!

const reachOf = (at: Vec3, { gap, ground = gap.trail }: Found): number =>
  ground.reduce((far, point) => Math.max(far, distance(point, at)), 1.5)

function consequence({ gap, detourYards, cutOff, size }: Found): string {
  if (!gap.to) return 'No bot can follow a player there.'
  if (cutOff) return `That cuts off ${figure(cutOff.squareYards, 0)} yd².`
  return Number.isFinite(detourYards)
    ? `The way round is ${figure(size, 0)} yd longer.`
    : 'There is no way round.'
}

function asMissing(
  survey: Survey,
  inquiry: Inquiry,
  found: Found,
  cure: Cure | undefined,
  wasTried: boolean,
): Observation {
  const { gap, polygon, size } = found
  const tight = tightness(inquiry, gap)
  const at = placeOf(inquiry, gap)
  const facts = [
    ...(tight ? [`is ${figure(tight.yards, 1)} yd ${tight.measure}`] : []),
    ...(hasSteps(survey, gap) ? [`has a step of ${figure(gap.highestStepYards)} yd`] : []),
  ]
  const untested = wasTried
    ? 'Give it more room in the map. No change of the project that Drover tried here helped.'
    : `Mend the first ${MOST_TRIALS}, which have tested remedies, or give it more room in the map.`
  return {
    code: 'missing-navmesh',
    formerCode: tight && gap.to && 'narrow-gap',
    severity: 'warning',
    at,
    size,
    radiusYards: reachOf(at, found),
    message: `A body can walk ${gap.isCutShort ? 'at least ' : ''}${figure(pathLength(gap.trail), 0)} yd here with no navmesh${facts.length > 0 ? `: the way ${facts.join(' and ')}` : ''}. ${consequence(found)}`,
    remedy: survey.isOpened
      ? `${gap.to ? 'Add a link across it. ' : ''}${inquiry.rebakeOf(polygon, ', with smaller cells, to give it navmesh')}`
      : cure
        ? `${cure.fix.title}. Drover tried that here: a path then leads ${gap.to ? 'through' : 'in'}.`
        : untested,
    fix: cure?.fix,
  }
}

function asNearMiss(survey: Survey, inquiry: Inquiry, found: Found): Observation {
  const { at, yards, measure, own, needed } = tightness(inquiry, found.gap)!
  const settings =
    measure === 'high'
      ? "the agent's heightYards or bake.cellHeightYards"
      : "the agent's radiusYards or bake.cellSizeYards"
  return {
    code: 'narrow-gap',
    severity: 'warning',
    at,
    size: found.size,
    radiusYards: reachOf(at, found),
    message: `A gap ${figure(yards, 1)} yd ${measure} has no navmesh. The agent is ${figure(own, 1)} yd ${measure}, and in voxels it may need ${figure(needed, 1)}. ${consequence(found)}`,
    remedy: `If it is a way through, ${survey.isOpened ? 'add a link across it' : `make it larger, or lower ${settings}`}.`,
  }
}

/** Two steps that together are over the climb are a ledge to Recast. */
const hasSteps = ({ agent }: Survey, { highestStepYards }: Gap): boolean =>
  highestStepYards > agent.climbYards / 2

function candidatesFor(survey: Survey, gap: Gap): Fix[] {
  const changes = new Changes(survey)
  const { agent, project } = survey
  const { cellHeightYards } = project.bake
  const climbs = [1, 2]
    .map((steps) => (Math.ceil((steps * gap.highestStepYards) / cellHeightYards) + 1) * cellHeightYards)
    .filter((yards) => hasSteps(survey, gap) && yards > agent.climbYards && yards < agent.heightYards)
  return [
    ...climbs.map((yards) => changes.climbRound(gap.trail, yards)),
    ...changes.finerCells({ cellHeightYards: 2 }),
    ...changes.finerCells({ cellSizeYards: 2 }),
    ...changes.finerCells({ cellSizeYards: 2, cellHeightYards: 2 }),
    ...changes.finerCells({ cellSizeYards: 3 }),
    ...(gap.to ? [changes.link([gap.from, gap.to])] : []),
  ]
}
