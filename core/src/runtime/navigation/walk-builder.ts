import { distance, groundDistance, lerp, type Vec3 } from '../../space/index.ts'
import type { Spot, Waypoint } from './detour.ts'
import type { Ground } from './ground.ts'
import type { Point } from './tile-ground.ts'

const STEP_YARDS = 1
const SAME_POINT_YARDS = 1e-4

/** Lays a line over the ground, as points a yard or less apart. */
export class WalkBuilder {
  readonly #ground: Ground
  /** Each walk is cut from this. V8 would take a list made here for long-lived, and keep its points long after it. */
  readonly #points: Vec3[] = []
  #count = 0
  /** Each with the arc that leads to it, if there is one. Undefined until a walk takes a link. */
  #landings: WeakMap<Vec3, readonly Vec3[] | undefined> | undefined

  constructor(ground: Ground) {
    this.#ground = ground
  }

  /** Whether this very point of a walk is the far end of an off-mesh link. */
  isLanding(point: Vec3): boolean {
    return this.#landings?.has(point) ?? false
  }

  arcTo(point: Vec3): readonly Vec3[] | undefined {
    return this.#landings?.get(point)
  }

  withinPolygon(start: Spot, end: Spot): Vec3[] {
    this.#begin(start)
    this.#addStretch(start.polygon, start.position, end.position)
    return this.#finish(end)
  }

  /** `waypoints` has each place where the line changes polygon. */
  through(waypoints: readonly Waypoint[], start: Spot, end: Spot): Vec3[] {
    this.#begin(start)
    for (let index = 1; index < waypoints.length; index++) {
      const { position, polygon, startsLink } = waypoints[index - 1]!
      const next = waypoints[index]!.position
      if (startsLink) this.#addLanding(polygon, position, next)
      else this.#addStretch(polygon || end.polygon, position, next)
    }
    return this.#finish(end)
  }

  #begin({ position }: Spot): void {
    this.#points[0] = position
    this.#count = 1
  }

  #addStretch(polygon: number, from: Vec3, to: Vec3): void {
    const steps = Math.ceil(groundDistance(from, to) / STEP_YARDS)
    for (let step = 1; step <= steps; step++) {
      const point = lerp(from, to, step / steps) as Point
      this.#ground.lift(polygon, point)
      this.#add(point)
    }
  }

  #addLanding(link: number, from: Vec3, to: Vec3): void {
    this.#landings ??= new WeakMap()
    this.#landings.set(to, this.#ground.arcOf(link, from, to))
    this.#add(to)
  }

  #add(point: Vec3): void {
    if (distance(point, this.#points[this.#count - 1]!) > SAME_POINT_YARDS)
      this.#points[this.#count++] = point
  }

  #finish({ position }: Spot): Vec3[] {
    const last = this.#count - 1
    if (last > 0 && !this.isLanding(this.#points[last]!)) this.#points[last] = position
    return this.#points.slice(0, this.#count)
  }
}
