import type { CrowdEvent } from '../../../runtime/events/index.ts'
import type { Level } from '../../../runtime/navigation/index.ts'
import type { Tuning } from '../../../runtime/tuning/index.ts'
import { alongHeading, isInside, isInsideAny, type Area, type Vec3 } from '../../../space/index.ts'
import type { Metrics, MovementProblem, Scene, SeenActor } from '../../trace/index.ts'

/** A time for which the scenario itself told an actor what to do. */
interface Bidding {
  readonly actor: string
  /** Undefined for a Stop order. */
  readonly source: string | undefined
  readonly fromMs: number
  untilMs: number
}

/** One to set off, and one to come back. */
const TURNS_OF_AN_ERRAND = 2
/** The turn back comes within this long of an errand's end. */
const TURNING_MS = 1000
const AT_OBSTACLE_YARDS = 1.5
const HEADINGS = Array.from({ length: 16 }, (_, sixteenth) => (sixteenth * Math.PI) / 8)
/** A way out of a hazard ends this far past its edge, and is at most this many of its radii long. */
const WAY_OUT = { clearYards: 1, radii: 4 }

/** Tells a fault of the game's from one that the encounter left no way to avoid. It hears one run. */
export class Fairness {
  readonly #level: Level
  readonly #tuning: Tuning
  readonly #healths: { actor: string; atMs: number; percent: number }[] = []
  readonly #hazards: Area[] = []
  readonly #obstacles: Area[] = []
  readonly #biddings: Bidding[] = []
  readonly #everClosed: Set<string>

  constructor(level: Level, tuning: Tuning) {
    this.#tuning = tuning
    this.#level = level
    this.#everClosed = new Set(level.doors.flatMap(({ id, startsOpen }) => (startsOpen ? [] : id)))
  }

  hear(event: CrowdEvent, scene: Scene): void {
    const { type, atMs } = event
    if (type === 'hazard') this.#hazards.push(scene.areaOf(event))
    else if (type === 'obstacle') this.#obstacles.push(scene.areaOf(event))
    else if (type === 'state') this.#healths.push({ actor: event.actor, atMs, percent: event.healthPercent })
    else if (type === 'door') this.#everClosed.add(event.door)
    else if (type === 'end') this.#endBidding(event.actor, event.source, atMs)
    else if (type === 'order') {
      this.#endBidding(event.actor, undefined, atMs)
      if (event.order === 'stop')
        this.#biddings.push({ actor: event.actor, source: undefined, fromMs: atMs, untilMs: Infinity })
    } else if (type === 'request' && event.outcome === 'accepted') {
      const { actor, source, behaviour } = event
      this.#endBidding(actor, source, atMs)
      if (behaviour === undefined) this.#biddings.push({ actor, source, fromMs: atMs, untilMs: Infinity })
    }
  }

  /** Jitter is only passing if it takes the turns of the encounter's own single requests to make it sustained. */
  weighed(problem: MovementProblem, { actors }: Metrics): MovementProblem {
    const { code, severity, actor, atMs, untilMs } = problem
    if (code !== 'jitter' || severity !== 'error') return problem
    const { sustainedJitterTurns, sustainedJitterWindowMs } = this.#tuning.metrics
    const episodes = actors[actor]!.jitter.filter(
      (each) =>
        each.untilMs >= atMs - sustainedJitterWindowMs && each.fromMs <= untilMs + sustainedJitterWindowMs,
    )
    const own = this.#biddings.filter((each) => each.actor === actor)
    const errands = own.filter(
      (bidding) =>
        own.every((other) => other === bidding || other.source !== bidding.source) &&
        episodes.some(
          (each) => bidding.fromMs <= each.untilMs && bidding.untilMs + TURNING_MS >= each.fromMs,
        ),
    )
    const turns = episodes.reduce((sum, each) => sum + each.turns, 0) - TURNS_OF_AN_ERRAND * errands.length
    return turns < sustainedJitterTurns ? { ...problem, severity: 'warning' } : problem
  }

  /** `at` is the problem's position in the local frame. */
  allows(problem: MovementProblem, actor: SeenActor, at: Vec3): boolean {
    const { code, atMs, untilMs } = problem
    const during = <Span extends { fromMs: number; untilMs: number }>(spans: readonly Span[]): Span[] =>
      spans.filter((span) => span.fromMs <= untilMs && span.untilMs >= atMs)
    const biddings = during(this.#biddings).filter((each) => each.actor === actor.id)
    // A player has a person to steer it, and an actor with no class was meant to do only as it is told.
    const looksAfterItself = actor.kind === 'summon' || (actor.kind !== 'player' && actor.class !== undefined)

    if (code === 'starved') return biddings.length === 0 && !this.#wasLeftHurt(problem)
    if (code === 'stuck')
      return looksAfterItself || !isInsideAny(during(this.#obstacles), at, AT_OBSTACLE_YARDS)
    if (code === 'in-hazard')
      return looksAfterItself && biddings.length === 0 && this.#hasWayOut(actor, at, during(this.#hazards))
    return true
  }

  /** A behaviour for the wounded goes on asking until somebody heals the bot, and nobody did. */
  #wasLeftHurt({ actor, sources, untilMs }: MovementProblem): boolean {
    const percent =
      this.#healths.findLast((each) => each.actor === actor && each.atMs < untilMs)?.percent ?? 100
    return Object.values(this.#tuning.ownBehaviours).some(
      ({ source, when }) => sources.includes(source) && percent < (when.healthBelowPercent ?? 0),
    )
  }

  #endBidding(actor: string, source: string | undefined, atMs: number): void {
    for (const each of this.#biddings)
      if (each.actor === actor && each.source === source) each.untilMs = Math.min(each.untilMs, atMs)
  }

  #hasWayOut({ agent }: SeenActor, from: Vec3, hazards: readonly Area[]): boolean {
    const navmesh = this.#level.navmeshes.get(agent)!.withDoors({ closed: this.#everClosed })
    return hazards.some(
      (hazard) =>
        isInside(hazard, from, WAY_OUT.clearYards) &&
        HEADINGS.some((heading) => {
          const goal = alongHeading(hazard.centre, heading, hazard.radiusYards + 2 * WAY_OUT.clearYards)
          const { points, lengthYards } = navmesh.findPath(from, goal)
          const end = points.at(-1)
          return (
            end !== undefined &&
            lengthYards <= WAY_OUT.radii * hazard.radiusYards &&
            !isInsideAny(hazards, end, WAY_OUT.clearYards)
          )
        }),
    )
  }
}
