import type { MetricSettings } from '../../../../runtime/tuning/index.ts'
import type { Vec3 } from '../../../../space/index.ts'
import { yards } from '../../wording.ts'
import type { Step } from '../step.ts'
import type { Diagnosis, Episode, Episodes, Moment } from './episodes.ts'
import type { Footing, Terrain } from './terrain.ts'

/** No jump stays this near one height for this long, so what does is held up by something. */
const HOVER = { yards: 0.25, ms: 700 }
/** No jump or knockback keeps an actor from the navmesh for longer. */
const LONGEST_FLIGHT_MS = 3000
/** A slower descent is a lift, or stairs that the map lacks. */
const FALLING_YARDS_PER_SECOND = 2.5
/** An episode is dated from the last firm ground, if that was so lately. */
export const LEAD_IN_MS = 1000
/** A game may take this long to put back one that has landed. */
const RESPAWN_MS = 5000

const FELL = { code: 'fell', isFault: false } as const
const FALLS: Record<'floor' | 'void' | 'ledge', Diagnosis> = {
  floor: {
    ...FELL,
    complaint: 'falls through the floor',
    remedy:
      'Give that floor a collider in the game, close its seams, and have it loaded before the actor comes.',
    isFault: true,
  },
  void: {
    ...FELL,
    complaint: 'falls off the map',
    remedy: 'Fence that edge, or keep paths and knockbacks from it.',
  },
  ledge: {
    ...FELL,
    complaint: 'falls',
    remedy: 'Fence that edge. If the drop is meant, add a link there, or raise metrics.fallYards.',
  },
}

const offNavmesh = (complaint: string, remedy: string): Diagnosis => ({
  code: 'off-navmesh',
  complaint,
  remedy,
  isFault: false,
})
const ON_MAP = offNavmesh(
  'is off the navmesh',
  'It stands on the map where no path leads. Keep it from there, or run drover why on that spot to see what the bake lacks.',
)
const IN_AIR = offNavmesh(
  'is off the navmesh, with none of the map underfoot,',
  "Keep it from there. If the game has ground at that place, add it to the project's map; for a lift or a ladder, add a link.",
)

/** A time away from the navmesh and its links. */
interface Absence {
  readonly start: Moment
  /** For how much of it the actor was not in flight. */
  restedMs: number
  episode: Episode | undefined
  hasFallen: boolean
}

/** Follows an actor's feet, and finds its falls and its times off the navmesh. A jump is neither. */
export class GroundDetector {
  footing: Footing | undefined
  /** Something holds it up. */
  isGrounded = true
  /** Where it last stood before its latest step. */
  departure: Moment = { atMs: 0, position: [0, 0, 0] }
  readonly #terrain: Terrain
  readonly #settings: MetricSettings
  readonly #episodes: Episodes
  /** Where it last stood on the navmesh itself, and where anything last held it up. */
  #firm = this.departure
  #held = this.departure
  #isFirm = false
  /** Since when it has kept one height, over the navmesh if it is near that. */
  #hover = { yards: NaN, sinceMs: 0 }
  #absence: Absence | undefined
  #fall: { readonly episode: Episode; readonly fromMs: number } | undefined
  #fellAtMs = -Infinity

  constructor(terrain: Terrain, settings: MetricSettings, episodes: Episodes) {
    this.#terrain = terrain
    this.#settings = settings
    this.#episodes = episodes
  }

  /** Whether the game has cause to put it back. */
  hasFallen(atMs: number): boolean {
    return this.#absence?.hasFallen === true || atMs - this.#fellAtMs <= RESPAWN_MS
  }

  restart(moment: Moment): void {
    this.footing = this.#terrain.footing(moment.position)
    this.departure = this.#firm = this.#held = moment
    this.#isFirm = false
    this.#hover = { yards: NaN, sinceMs: moment.atMs }
    this.#absence = this.#fall = undefined
    this.#fellAtMs = -Infinity
  }

  observe(step: Step, sankThroughFloor: boolean): void {
    const terrain = this.#terrain
    const { to, toMs } = step
    const now = { atMs: toMs, position: to }
    this.departure = this.#held.atMs - this.#firm.atMs <= LEAD_IN_MS ? this.#firm : this.#held
    const footing = step.yards > 0 ? terrain.footing(to) : this.footing
    if (!footing !== !this.footing) this.#hover.yards = NaN
    this.footing = footing
    if (step.yards > 0 || !this.#isFirm) this.#isFirm = footing !== undefined && terrain.isFirm(to, footing)
    const isOnLink = !this.#isFirm && (step.by === 'link' || terrain.links.carrying(to) !== undefined)
    const hoveredMs = this.#hoverMs(to[1] - (footing?.position[1] ?? 0), step)
    const isOnMap = this.#isFirm || terrain.supports(to)
    this.isGrounded = isOnMap || hoveredMs >= HOVER.ms

    if (footing || isOnLink) this.#absence = undefined
    else this.#absence ??= { start: this.departure, restedMs: 0, episode: undefined, hasFallen: false }
    if (!isOnLink) this.#judgeFall(step, sankThroughFloor)
    if (this.#absence) this.#judgeAbsence(this.#absence, step, isOnMap, hoveredMs)
    if (this.isGrounded || isOnLink) {
      this.#held = now
      this.#fall = undefined
    }
    if (this.#isFirm) this.#firm = now
  }

  #hoverMs(yards: number, { toMs }: Step): number {
    if (!(Math.abs(yards - this.#hover.yards) <= HOVER.yards)) this.#hover = { yards, sinceMs: toMs }
    return toMs - this.#hover.sinceMs
  }

  #judgeFall({ to, toMs }: Step, sankThroughFloor: boolean): void {
    const dropYards = this.#held.position[1] - to[1]
    if (!this.#fall) {
      const isFalling = 1000 * dropYards >= FALLING_YARDS_PER_SECOND * (toMs - this.#held.atMs)
      const diagnosis = isFalling && this.#diagnose(to, dropYards, sankThroughFloor)
      if (!diagnosis) return
      const { departure } = this
      this.#fall = { episode: this.#episodes.open(diagnosis, departure, toMs), fromMs: departure.atMs }
    }
    const { episode, fromMs } = this.#fall
    // It was a leap over a chasm, to lower ground.
    if (this.isGrounded && !episode.isFault && dropYards <= this.#settings.fallYards) {
      this.#episodes.withdraw(episode, fromMs)
      this.#fellAtMs = -Infinity
      return
    }
    episode.untilMs = this.#fellAtMs = toMs
    episode.detail = ` by ${yards(episode.position[1] - to[1])}`
    if (this.#absence) this.#absence.hasFallen = true
  }

  #diagnose(feet: Vec3, dropYards: number, sankThroughFloor: boolean): Diagnosis | undefined {
    const terrain = this.#terrain
    if (sankThroughFloor) return FALLS.floor
    // Short of this, the chest has not yet shown whether there was a floor.
    if (dropYards <= 2 * terrain.heightYards && dropYards <= this.#settings.fallYards) return undefined
    if (!this.isGrounded && terrain.isOverVoid(feet)) return FALLS.void
    return dropYards > this.#settings.fallYards ? FALLS.ledge : undefined
  }

  #judgeAbsence(absence: Absence, { fromMs, toMs }: Step, isOnMap: boolean, hoveredMs: number): void {
    if (absence.hasFallen) return
    if (this.isGrounded) absence.restedMs = Math.max(absence.restedMs + toMs - fromMs, hoveredMs)
    const { offNavmeshMs } = this.#settings
    if (absence.restedMs < offNavmeshMs && toMs - absence.start.atMs < LONGEST_FLIGHT_MS + offNavmeshMs)
      return
    absence.episode ??= this.#episodes.open(isOnMap ? ON_MAP : IN_AIR, absence.start, toMs)
    absence.episode.untilMs = toMs
  }
}
