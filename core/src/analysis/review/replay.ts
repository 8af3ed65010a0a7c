import { counted, DroverError } from '../../problems/index.ts'
import { TICK_MS } from '../../runtime/commands/index.ts'
import type { CrowdEvent, CrowdEventOf } from '../../runtime/events/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Vec3 } from '../../space/index.ts'
import { Scene, type SeenActor } from '../trace/index.ts'
import { Hearsay } from './hearsay.ts'
import { Probes } from './probes.ts'
import type { Entry, Sample } from './records.ts'

/** Gives a listener for the events of one reading. The scene has heard each of them first. */
export type Listen = (scene: Scene) => (event: CrowdEvent) => void

/** What a check may need beside positions. */
export type Datum = 'goals' | 'requests' | 'controls' | 'hazards'

const MOST_ACTORS = 50_000
/** Of the records about an actor that has no position yet. */
const MOST_EARLY = 64
/** A longer silence is taken in one tick. */
const MOST_TICKS_FILLED = 1200

type OfActor = Exclude<Extract<Entry, { actor: string }>, Sample | { type: 'spawn' }>

interface Dossier {
  readonly id: string
  actor: SeenActor | undefined
  hearsay: Hearsay
  early: OfActor[]
  /** These two: as the file gave them last. */
  position: Vec3
  goal: Vec3 | undefined
}

/** Plays a recording's entries, in order of time, as the events of a crowd. It makes up those that the file only implies. */
export class Replay {
  readonly scene: Scene
  readonly probes: Probes
  readonly data = new Set<Datum>()
  startMs: number | undefined
  nowMs = -Infinity
  readonly #listeners: ReturnType<Listen>[]
  readonly #dossiers = new Map<string, Dossier>()
  /** Those whose silence means that they stand. While there are any, time passes in ticks, as in a crowd. */
  readonly #standing = new Set<Dossier>()

  constructor(level: Level, listens: readonly Listen[]) {
    this.scene = new Scene(level)
    this.probes = new Probes(level)
    this.#listeners = listens.map((listen) => listen(this.scene))
  }

  take(entry: Entry): void {
    if (entry.atMs > this.nowMs) this.#advanceTo(entry.atMs)
    if (entry.type === 'position') this.#sample(entry)
    else if (entry.type === 'spawn') this.#spawn(this.#dossierOf(entry.actor), entry, true)
    else if (entry.type === 'tick') this.#tick(entry.atMs)
    else if ('actor' in entry) this.#takeFor(this.#dossierOf(entry.actor), entry)
    else if (entry.type !== 'other') this.#emit(entry)
    if (entry.type === 'hazard') this.data.add('hazards')
  }

  #advanceTo(atMs: number): void {
    const { scene } = this
    this.startMs ??= atMs
    if (this.#standing.size > 0) {
      if (atMs - scene.nowMs > MOST_TICKS_FILLED * TICK_MS) this.#tick(atMs - TICK_MS)
      while (scene.nowMs + TICK_MS < atMs) this.#tick(scene.nowMs + TICK_MS)
    } else scene.dropAreasOver(atMs)
    this.nowMs = atMs
  }

  #tick(atMs: number): void {
    if (!(atMs > this.scene.nowMs)) return
    for (const dossier of this.#standing) this.#infer(dossier, atMs)
    this.#emit({ type: 'tick', atMs })
    this.scene.endTick()
  }

  #sample(sample: Sample): void {
    const { atMs, position, facts } = sample
    const dossier = this.#dossierOf(sample.actor)
    const { actor } = dossier
    if (facts) this.#noteData(facts)
    if (!actor?.isPresent) {
      const identity = {
        kind: facts?.kind ?? 'bot',
        team: '',
        class: undefined,
        role: undefined,
        agent: facts?.agent ?? '',
      }
      this.#spawn(dossier, { type: 'spawn', atMs, actor: dossier.id, position, ...identity }, false)
    } else if (atMs < actor.seenAtMs) return
    dossier.hearsay.facts = facts
    this.#infer(dossier, atMs)
    const spanMs = atMs - dossier.actor!.seenAtMs
    this.probes.hear(dossier.actor!, dossier.position, sample, spanMs)
    if (spanMs === 0 && !sample.by && !sample.nextWaypoint) return
    dossier.position = position
    this.#emit(sample)
    dossier.hearsay.noteStep(dossier.actor!.position)
  }

  #noteData({ control, inHazard }: NonNullable<Sample['facts']>): void {
    if (control !== undefined) this.data.add('controls')
    if (inHazard !== undefined) this.data.add('hazards')
  }

  #spawn(dossier: Dossier, event: CrowdEventOf<'spawn'>, standsWhenSilent: boolean): void {
    const { scene } = this
    if (standsWhenSilent && this.#standing.size === 0) scene.nowMs = event.atMs
    if (dossier.actor) dossier.hearsay = new Hearsay()
    scene.hear(event)
    const actor = (dossier.actor = scene.find(dossier.id)!)
    actor.isInCrowd = false
    actor.standsWhenSilent = standsWhenSilent
    dossier.position = event.position
    dossier.goal = undefined
    this.#standing[standsWhenSilent ? 'add' : 'delete'](dossier)
    this.probes.start(actor, event.position)
    for (const listener of this.#listeners) listener(event)
    for (const entry of dossier.early.splice(0)) this.#takeFor(dossier, entry)
  }

  #takeFor(dossier: Dossier, entry: OfActor): void {
    const { actor } = dossier
    if (!actor?.isPresent) {
      // What follows a removal is about the life that is over.
      const isEarly = entry.type !== 'remove' && (!actor || entry.type === 'request' || entry.type === 'end')
      if (isEarly && dossier.early.push(entry) > MOST_EARLY) dossier.early.shift()
      return
    }
    if (!actor.isInCrowd) dossier.hearsay.hear(entry)
    if (entry.type === 'state') this.#joinCrowd(actor)
    else if (entry.type === 'remove') this.#standing.delete(dossier)
    else if (entry.type === 'aura') this.data.add('controls')

    if (entry.type === 'request') {
      this.data.add('requests')
      this.#emit({ ...entry, goal: entry.goal ?? { kind: 'point', point: dossier.position } })
    } else if (entry.type !== 'input') this.#emit(entry)
    // A trace that gives no kinds shows a player by its keys.
    else if (!actor.isInCrowd) Object.assign(actor, { kind: 'player' })
  }

  /** A crowd's trace tells all that there is, so what it does not tell did not happen. */
  #joinCrowd(actor: SeenActor): void {
    actor.isInCrowd = true
    actor.goal = undefined
    for (const datum of ['goals', 'requests', 'controls', 'hazards'] as const) this.data.add(datum)
  }

  #infer(dossier: Dossier, atMs: number): void {
    const { hearsay, id } = dossier
    const actor = dossier.actor!
    if (actor.isInCrowd) return
    const { source, goal, condition } = hearsay
    const control = hearsay.controlAt(atMs)
    if (goal !== dossier.goal) actor.goal = goal && this.scene.toLocal(goal)
    if (goal) this.data.add('goals')
    dossier.goal = goal
    actor.isInHazard = hearsay.facts?.inHazard === true
    const { state } = actor
    if (source === state.source && control === state.control && condition === state.condition) return
    const healthPercent = condition === 'dead' || condition === 'ghost' ? 0 : 100
    this.#emit({ ...state, type: 'state', atMs, actor: id, source, control, condition, healthPercent })
  }

  #dossierOf(id: string): Dossier {
    let dossier = this.#dossiers.get(id)
    if (dossier) return dossier
    if (this.#dossiers.size === MOST_ACTORS) {
      throw new DroverError({
        code: 'recording-too-large',
        message: `This recording has more than ${counted(MOST_ACTORS, 'actor')}, which is the most that can be reviewed.`,
        remedy: 'See that an actor keeps its name from row to row, or split the recording by time.',
      })
    }
    dossier = {
      id,
      actor: undefined,
      hearsay: new Hearsay(),
      early: [],
      position: [0, 0, 0],
      goal: undefined,
    }
    this.#dossiers.set(id, dossier)
    return dossier
  }

  #emit(event: CrowdEvent): void {
    this.scene.hear(event)
    for (const listener of this.#listeners) listener(event)
  }
}
