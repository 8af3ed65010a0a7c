import type { Goal } from '../../arbiter/index.ts'
import type { Actor } from '../actor.ts'
import type { Route } from '../routes.ts'
import { Points } from './points.ts'

export const NOBODY = -1

/** What each actor's `Route` says, and how it is getting on. */
export class Courses {
  /** Undefined without a route, as in a flight. */
  readonly kinds: (Goal['kind'] | undefined)[]
  readonly targets: Int32Array
  readonly aheadYards: Float64Array
  readonly asideYards: Float64Array
  readonly rangeYards: Float64Array
  /** 0 unless it is a dash. */
  readonly dashFactors: Float64Array
  /** It is a bot that follows one of its own team, and so hurries when left behind. */
  readonly catchesUp: Uint8Array
  /** Its walk is a shift to make room, and not the route's own. */
  readonly isSidestepping: Uint8Array
  /** Its goal is a point, and it has been there or has stopped. */
  readonly hasArrived: Uint8Array
  /** Where the goal was when the path was planned. */
  readonly aims: Points

  constructor(count: number) {
    this.kinds = Array.from({ length: count })
    this.targets = new Int32Array(count).fill(NOBODY)
    this.aheadYards = new Float64Array(count)
    this.asideYards = new Float64Array(count)
    this.rangeYards = new Float64Array(count)
    this.dashFactors = new Float64Array(count)
    this.catchesUp = new Uint8Array(count)
    this.isSidestepping = new Uint8Array(count)
    this.hasArrived = new Uint8Array(count)
    this.aims = new Points(count)
  }

  begin({ index, kind, team }: Actor, route: Route | undefined): void {
    this.kinds[index] = route?.kind
    this.targets[index] = route?.target?.index ?? NOBODY
    this.aheadYards[index] = route?.aheadYards ?? 0
    this.asideYards[index] = route?.asideYards ?? 0
    this.rangeYards[index] = route?.rangeYards ?? 0
    this.dashFactors[index] = route?.request.dashFactor ?? 0
    this.catchesUp[index] = Number(kind === 'bot' && route?.kind === 'follow' && route.target?.team === team)
    this.hasArrived[index] = 0
  }
}
