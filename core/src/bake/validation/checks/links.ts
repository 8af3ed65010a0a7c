import { figure } from '../../../problems/index.ts'
import { forAgent, type Link } from '../../../project/index.ts'
import { cellOf, cellsBetween, kindOf, linkAt, type Polygon } from '../../../runtime/navigation/index.ts'
import { distance, groundDistance, type Vec3 } from '../../../space/index.ts'
import type { Check, Observation } from '../check.ts'
import type { Survey } from '../survey.ts'
import { whereNavMeshIs } from './markers.ts'

/** A tile stores a link's ends as 32-bit numbers. */
const SAME_END_YARDS = 0.01

/** Detour drops a link that it cannot attach, and says nothing. So each is looked for in the finished navmesh. */
export const linkCheck: Check = {
  of: 'navmesh',
  run(survey) {
    const { links } = survey.project
    const { tileYards } = survey.navmesh.data
    const baked = survey.navmesh.graph.polygons.filter(({ isLink }) => isLink)
    return forAgent(links, survey.agent.id).flatMap((link): Observation | [] => {
      const ends = [survey.local(link.from), survey.local(link.to)] as const
      // The bake may move a far link's end onto its ground.
      const isFar = cellsBetween(cellOf(ends[0], tileYards), cellOf(ends[1], tileYards)) > 1
      const slackYards = SAME_END_YARDS + (isFar ? link.radiusYards + survey.agent.climbYards : 0)
      const isAt = (end: Vec3, given: Vec3): boolean => distance(end, given) < slackYards
      const matches = ({ tile, index }: Polygon): boolean => {
        const stored = linkAt(tile, index)
        return kindOf(stored) === 'hand' && isAt(stored.from, ends[0]) && isAt(stored.to, ends[1])
      }
      if (baked.some((polygon) => matches(polygon) && isAttached(polygon, link))) return []
      return {
        code: 'link-unconnected',
        severity: 'error',
        subject: link.id,
        path: ['links', links.indexOf(link)],
        ...causeOf(survey, link, ends),
      }
    })
  },
}

function isAttached(polygon: Polygon, { twoWay }: Link): boolean {
  const [start, end] = [0, 1].map((which) => polygon.exits.find(({ edge }) => edge === which)?.to)
  const leadsOntoIt = (ground: Polygon): boolean => ground.exits.some(({ to }) => to === polygon)
  return start !== undefined && end !== undefined && leadsOntoIt(start) && (!twoWay || leadsOntoIt(end))
}

function causeOf(
  survey: Survey,
  link: Link,
  [from, to]: readonly [Vec3, Vec3],
): Pick<Observation, 'at' | 'message' | 'remedy'> {
  const failure = `The link "${link.id}" does not connect`
  const reach = { sideYards: link.radiusYards, upDownYards: survey.agent.climbYards }
  const loose = [from, to].find((end) => !survey.navmesh.open.nearest(end, reach))
  if (loose) {
    const message = `${failure}: its ${loose === from ? 'start' : 'end'} is off the navmesh. ${whereNavMeshIs(survey, loose)}`
    return { at: loose, message, remedy: 'Move that end onto the navmesh, or raise its radiusYards.' }
  }

  const { tileYards } = survey.navmesh.data
  if (survey.navmesh.server && cellsBetween(cellOf(from, tileYards), cellOf(to, tileYards)) > 1) {
    const message = `${failure}: it is ${figure(groundDistance(from, to), 1)} yd long, and a server joins only tiles that touch, each ${figure(tileYards, 1)} yd wide.`
    return { at: from, message, remedy: 'Shorten it.' }
  }
  return {
    at: from,
    message: `${failure}: Detour could not attach an end within that end's own tile.`,
    remedy: 'Move both ends well onto the navmesh.',
  }
}
