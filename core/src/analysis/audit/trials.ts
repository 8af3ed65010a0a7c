import { drawsFor } from '../../random/index.ts'
import { TICK_MS } from '../../runtime/commands/index.ts'
import { localPlanner, OPEN_PLAIN, type FearAdapters } from '../../runtime/fear/index.ts'
import {
  Barriers,
  zoneHolds,
  chestYardsOf,
  createFearAdapters,
  type LocalDoor,
  type LocalZone,
  type Level,
  type NavMesh,
} from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { alongHeading, distance, lerp, toLocal, toShownWorld, type Vec3 } from '../../space/index.ts'
import { firstBreach, WayBack } from '../judge/index.ts'
import { flee, type FearOutcome, type FledLeg, type Moment } from './flee.ts'
import type { FaultKind } from './kinds.ts'
import type { AuditSettings } from './settings.ts'

/** All that planning a fear reads of the tuning. */
export type FearTuning = Pick<Tuning, 'fear' | 'actors'>

/** A position as a scenario would hold it, and where the simulation would then set its actor down. */
interface Footing {
  readonly world: Vec3
  readonly local: Vec3
}

/** One fear to try. */
export interface Trial {
  readonly seed: number
  readonly victim: Footing
  readonly caster: Footing
}

export interface Incident extends Moment {
  /** The door or the zone. */
  readonly name?: string | undefined
}

export interface Outcome {
  readonly fled: FearOutcome
  /** The same draws, on unbounded flat ground. */
  readonly flat: FearOutcome
  /** The first of each kind. */
  readonly incidents: Readonly<Record<FaultKind, Incident | undefined>>
}

/** Few enough that a seed is short to read in a scenario, and quick to hash. */
const SEEDS = 1_000_000
/** Less than an actor is moved to find ground. */
const SLACK_YARDS = 1

/** Casts fears on one level, and says what went wrong in each. */
export class Trials {
  readonly #level: Level
  readonly #tuning: FearTuning
  readonly #settings: AuditSettings
  readonly #navmesh: NavMesh
  readonly #adapters: FearAdapters
  readonly #solids: Pick<Level, 'collision'> & { readonly doors: readonly LocalDoor[] }
  readonly #chestYards: number
  readonly #wayBack: Pick<WayBack, 'isLost'>

  constructor(level: Level, tuning: FearTuning, settings: AuditSettings) {
    this.#level = level
    this.#tuning = tuning
    this.#settings = settings
    this.#navmesh = level.navmeshes.get(settings.agent)!
    this.#adapters = createFearAdapters(this.#navmesh, new Barriers(level))
    this.#solids = {
      collision: level.collision,
      doors: level.doors.filter((door) => !door.startsOpen),
    }
    this.#chestYards = chestYardsOf(this.#navmesh)
    this.#wayBack = WayBack.of(level.collision, this.#navmesh, level.navmeshes.get(settings.victimAgent)!)
  }

  /** `key` tells this spot's draws from every other's. */
  at(
    position: Vec3,
    key: number,
    { bearings, seeds }: Pick<AuditSettings, 'bearings' | 'seeds'> = this.#settings,
  ): Trial[] {
    const draw = drawsFor(this.#settings.seed, key)
    const victim = this.#footing(position)
    // Each spot's ring is turned a little, so that no bearing between two is missed everywhere.
    const turn = draw(0, 1)
    return Array.from({ length: bearings }, (_, side) => {
      const wanted = alongHeading(
        victim.local,
        (2 * Math.PI * (side + turn)) / bearings,
        this.#settings.casterYards,
      )
      const caster = this.#footing(this.#navmesh.raycast(victim.local, wanted).point)
      return Array.from({ length: seeds }, () => ({ seed: Math.floor(draw(0, SEEDS)), victim, caster }))
    }).flat()
  }

  flee({ seed, victim, caster }: Trial, adapters = this.#adapters): FearOutcome {
    const { fear, actors } = this.#tuning
    return flee(localPlanner({ fear, seed, adapters, gameAxes: this.#level.frame.axes }), {
      from: victim.local,
      casterPosition: caster.local,
      fearMs: this.#settings.fearMs,
      speedYardsPerSecond: actors.speedYardsPerSecond,
      isFlat: adapters === OPEN_PLAIN,
    })
  }

  run(trial: Trial): Outcome {
    const { fled, incidents } = this.judge(trial)
    return { fled, incidents, flat: this.flee(trial, OPEN_PLAIN) }
  }

  judge(trial: Trial): Omit<Outcome, 'flat'> {
    const fled = this.flee(trial)
    const incidents = {
      'no-way-back': this.#fall(fled.legs),
      'through-barrier': this.#breach(fled.legs),
      'into-magma': this.#burn(fled.legs),
      'keep-out': this.#trespass(fled.legs),
      frozen: fled.firstRefusal,
      fallback: fled.firstFallback,
    }
    return { fled, incidents }
  }

  /** Whether the caster stands on the victim's side of every drop, barrier and zone's edge, where no cure takes its ground. */
  isCasterBeside({ victim: { local: from }, caster: { local: to } }: Trial): boolean {
    const reached = this.#level.navmeshes.get(this.#settings.victimAgent)!.raycast(from, to).point
    const steps = Math.max(1, Math.ceil(distance(from, to) / SLACK_YARDS))
    const way = [
      { atMs: 0, walk: Array.from({ length: steps + 1 }, (_, step) => lerp(from, to, step / steps)) },
    ]
    return (
      distance(reached, to) <= SLACK_YARDS && !this.#breach(way) && !this.#burn(way) && !this.#trespass(way)
    )
  }

  #footing(position: Vec3): Footing {
    const { frame } = this.#level
    const world = toShownWorld(frame, position)
    return { world, local: this.#navmesh.nearest(toLocal(frame, world))?.position ?? position }
  }

  #fall(legs: readonly FledLeg[]): Incident | undefined {
    let topYards = -Infinity
    for (const leg of legs) {
      topYards = Math.max(topYards, leg.walk[0]![1])
      if (this.#wayBack.isLost(legs[0]!.walk[0]!, topYards, leg.walk.at(-1)!))
        return momentOf(leg, leg.walk.length - 1)
    }
    return undefined
  }

  #breach(legs: readonly FledLeg[]): Incident | undefined {
    for (const leg of legs) {
      const breach = firstBreach(leg.walk, this.#solids, this.#chestYards)
      if (breach) return { ...momentOf(leg, breach.step), position: breach.position, name: breach.door }
    }
    return undefined
  }

  #burn(legs: readonly FledLeg[]): Incident | undefined {
    const { server } = this.#navmesh
    if (!server?.hasHarm || !legs[0] || server.isHarmfulAt(legs[0].walk[0]!)) return undefined
    for (const leg of legs) {
      const step = leg.walk.findIndex((feet) => server.isHarmfulAt(feet))
      if (step >= 0) return momentOf(leg, step)
    }
    return undefined
  }

  /** A zone counts only for a victim that starts on its right side. */
  #trespass(legs: readonly FledLeg[]): Incident | undefined {
    const zones = legs[0] && this.#level.zones.filter((zone) => isAllowed(zone, legs[0]!.walk[0]!))
    if (!zones?.length) return undefined
    for (const leg of legs) {
      for (let step = 1; step < leg.walk.length; step++) {
        for (const zone of zones)
          if (!isAllowed(zone, leg.walk[step]!)) return { ...momentOf(leg, step), name: zone.id }
      }
    }
    return undefined
  }
}

const momentOf = ({ atMs, walk }: FledLeg, step: number): Moment => ({
  atMs: atMs + step * TICK_MS,
  position: walk[step]!,
})

function isAllowed(zone: LocalZone, feet: Vec3): boolean {
  const { min, max } = zone.bounds
  const isNear = feet[0] >= min[0] && feet[0] <= max[0] && feet[2] >= min[2] && feet[2] <= max[2]
  return (isNear && zoneHolds(zone, feet)) === (zone.kind === 'keep-in')
}
