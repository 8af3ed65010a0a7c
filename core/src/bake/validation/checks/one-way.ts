import { counted, figure } from '../../../problems/index.ts'
import { forAgent, type Link } from '../../../project/index.ts'
import { kindOf, linkAt, type Polygon } from '../../../runtime/navigation/index.ts'
import { distance } from '../../../space/index.ts'
import type { Check, Observation } from '../check.ts'
import type { Part, Survey } from '../survey.ts'

/** A tile stores a link's ends as 32-bit numbers. */
const SAME_END_YARDS = 0.01

interface Crossing {
  readonly link: Polygon
  readonly from: Part
  readonly to: Part
}

/** A one-way link is a trap if no path leads from its end back to its start. One finding stands for all into one place. */
export const oneWayCheck: Check = {
  of: 'navmesh',
  run(survey) {
    const crossings = crossingsOf(survey)
    const onward = new Map<Part, Part[]>()
    for (const { from, to } of crossings) if (!onward.get(from)?.push(to)) onward.set(from, [to])
    const reaches = new Map<Part, Set<Part>>()
    const reachOf = (start: Part): Set<Part> => {
      const reached = reaches.get(start) ?? new Set([start])
      if (!reaches.has(start))
        for (const part of reached) for (const next of onward.get(part) ?? []) reached.add(next)
      reaches.set(start, reached)
      return reached
    }

    const traps: Crossing[][] = []
    for (const crossing of crossings) {
      const { from, to } = crossing
      if (!survey.reachable.has(from.polygons[0]!) || reachOf(to).has(from)) continue
      const isSameTrap = ([first]: Crossing[]): boolean =>
        reachOf(to).has(first!.to) && reachOf(first!.to).has(to)
      if (!traps.find(isSameTrap)?.push(crossing)) traps.push([crossing])
    }
    return traps.map((ways) => describe(survey, ways, [...reachOf(ways[0]!.to)]))
  },
}

/** A two-way link gives two. */
function crossingsOf(survey: Survey): Crossing[] {
  return survey.navmesh.graph.polygons.flatMap((link) => {
    if (!link.isLink) return []
    const ends = link.exits.map(({ to }) => to)
    return ends
      .filter((end) => end.exits.some(({ to }) => to === link))
      .flatMap((start) =>
        ends.flatMap((end) => {
          const [from, to] = [survey.partOf(start), survey.partOf(end)]
          return from && to && from !== to ? { link, from, to } : []
        }),
      )
  })
}

function describe(survey: Survey, ways: readonly Crossing[], beyond: readonly Part[]): Observation {
  const { links } = survey.project
  const stored = ways.map(({ link }) => linkAt(link.tile, link.index))
  const isStoredAs = ({ from, to }: Link, index: number): boolean =>
    distance(survey.local(from), stored[index]!.from) < SAME_END_YARDS &&
    distance(survey.local(to), stored[index]!.to) < SAME_END_YARDS
  const byHand = stored.map((_, index) =>
    forAgent(links, survey.agent.id).find((link) => isStoredAs(link, index)),
  )
  const first = Math.max(0, byHand.findIndex(Boolean))
  const [link, { from, to }] = [byHand[first], stored[first]!]

  const squareYards = beyond.reduce((sum, part) => sum + part.squareYards, 0)
  const isDrop = kindOf(stored[first]!) === 'drop'
  const name = link
    ? `The one-way link "${link.id}"`
    : isDrop
      ? `A drop of ${figure(from[1] - to[1], 1)} yd`
      : 'A one-way link'
  const others = ways.length > 1 ? `, like ${counted(ways.length - 1, 'other')},` : ''
  const path = link && ['links', links.indexOf(link)]
  return {
    code: 'no-way-back',
    severity: 'warning',
    subject: link?.id,
    path,
    at: from,
    radiusYards: stored.reduce((far, other) => Math.max(far, distance(other.from, from)), 1),
    // The less ground there is beyond, the more surely it is a pit.
    size: -squareYards,
    message: `${name}${others} leads to ${figure(squareYards, 0)} yd² from which there is no way back.`,
    remedy: `Add a link that leads back, ${link ? 'make this one two-way, ' : isDrop ? 'forbid drops here with a zone, ' : ''}or waive this if it is meant.`,
    fix: path && { title: 'Make it two-way', edits: [{ path: [...path, 'twoWay'], value: true }] },
  }
}
