import Flatbush from 'flatbush'
import { kindOf, linksOf, type Level, type NavMesh } from '../../../../runtime/navigation/index.ts'
import { groundDistance, lerp, toLocal, type Vec3 } from '../../../../space/index.ts'

interface Link {
  readonly from: Vec3
  readonly to: Vec3
  /** Someone placed it, and not the bake. */
  readonly isByHand: boolean
}

/** A game takes a link along a curve of its own, which keeps this near the line and may arch by this much. */
const CURVE = { sideYards: 1.5, belowYards: 1.3, archYards: 3, archShare: 0.5 }

/** The off-mesh links, by the room in which an actor may be while it takes one. */
export class Links {
  readonly #links: readonly Link[]
  readonly #boxes: Flatbush | undefined

  constructor({ markup, frame }: Level, { data }: NavMesh) {
    const links = (this.#links = [
      ...markup.links.map(({ from, to }) => ({
        from: toLocal(frame, from),
        to: toLocal(frame, to),
        isByHand: true,
      })),
      ...linksOf(data).map((link) => ({ from: link.from, to: link.to, isByHand: kindOf(link) === 'hand' })),
    ])
    if (links.length === 0) return
    const boxes = (this.#boxes = new Flatbush(links.length))
    for (const { from, to } of links)
      boxes.add(
        Math.min(from[0], to[0]),
        Math.min(from[2], to[2]),
        Math.max(from[0], to[0]),
        Math.max(from[2], to[2]),
      )
    boxes.finish()
  }

  /** A link that accounts for both points; one placed by hand, if there is such. */
  carrying(one: Vec3, other = one): Link | undefined {
    const side = CURVE.sideYards
    const near = this.#boxes?.search(one[0] - side, one[2] - side, one[0] + side, one[2] + side)
    const found = near
      ?.map((index) => this.#links[index]!)
      .filter((link) => carries(link, one) && carries(link, other))
    return found?.find(({ isByHand }) => isByHand) ?? found?.[0]
  }
}

function carries({ from, to }: Link, point: Vec3): boolean {
  const yards = groundDistance(from, to)
  const along = (point[0] - from[0]) * (to[0] - from[0]) + (point[2] - from[2]) * (to[2] - from[2])
  const share = Math.min(1, Math.max(0, along / (yards * yards || 1)))
  return (
    groundDistance(lerp(from, to, share), point) <= CURVE.sideYards &&
    point[1] >= Math.min(from[1], to[1]) - CURVE.belowYards &&
    point[1] <= Math.max(from[1], to[1]) + Math.max(CURVE.archYards, CURVE.archShare * yards)
  )
}
