import { TICK_MS } from '../../runtime/commands/index.ts'
import type { CrowdEvent } from '../../runtime/events/index.ts'
import type { Area } from '../../space/index.ts'
import { BYTES_EACH, type Recording, type Scene } from '../trace/index.ts'
import type { Footage } from './footage.ts'
import { TrackFootage } from './track-footage.ts'

export interface FootageOptions {
  /** The footage ends where it would outgrow this. With `keepMs`, it starts later instead. */
  readonly mostBytes: number
  /** These two are on the recording's own clock. */
  readonly fromMs?: number | undefined
  readonly untilMs?: number | undefined
  /** Keeps only the latest stretch of this length. */
  readonly keepMs?: number | undefined
}

/** An actor that was sampled and has been silent for this long has left. A shorter silence is a gap. */
const SILENT_MS = 2000
/** About what a change of source or goal takes, as an object. */
const STINT_BYTES = 150
/** How often the latest stretch is trimmed, and the stints are counted. */
const TIDY_FRAMES = 100

/** Cuts a recording's events, which come at any rate, into frames to play. */
export class FootageRecorder {
  readonly #scene: Scene
  readonly #options: FootageOptions
  readonly #tracks = new Map<string, TrackFootage>()
  /** Those that may be in the frames kept. */
  readonly #cast = new Set<TrackFootage>()
  readonly #areas = { hazard: [] as Area[], shout: [] as Area[], obstacle: [] as Area[] }
  #doors: Recording['doors'][number][] = []
  /** The time of the first event. The frames, and every other time here, count from it. */
  #startMs: number | undefined
  readonly #kept = { first: 0, last: Infinity }
  #nowMs = 0
  #tickMs = -Infinity
  #tidiedFrame = -Infinity
  #stintBytes = 0

  constructor(scene: Scene, options: FootageOptions) {
    this.#scene = scene
    this.#options = options
  }

  /** No later event can change the footage. */
  get isFull(): boolean {
    return this.#nowMs > this.#kept.last * TICK_MS + SILENT_MS
  }

  /** The scene must have heard it first. */
  hear(event: CrowdEvent): void {
    if (this.#startMs === undefined) this.#begin(event.atMs)
    if (this.isFull) return
    const timeMs = event.atMs - this.#startMs!
    this.#advanceTo(timeMs)
    if (event.type === 'tick') this.#tickMs = timeMs
    else if (event.type === 'door') this.#doors.push({ door: event.door, open: event.open, atMs: event.atMs })
    else if ('radiusYards' in event) this.#areas[event.type].push(this.#scene.areaOf(event))
    else this.#hearOfActor(event, timeMs)
  }

  /** What there is so far, as a copy. */
  footage(): Footage {
    const last = Math.min(this.#kept.last, Math.ceil(this.#nowMs / TICK_MS))
    const { keepMs } = this.#options
    const first = Math.min(
      last,
      Math.max(this.#kept.first, keepMs === undefined ? 0 : last - this.#mostFrames(keepMs)),
    )
    const originMs = (this.#startMs ?? 0) + first * TICK_MS
    const cast = [...this.#tracks.values()]
      .map((track) => ({ track, presence: track.presence(first, last, this.#seenUntil(track)) }))
      .filter(({ presence: [from, until] }) => from <= until)
    const indexOf = new Map<string | undefined, number>(
      cast.map(({ track }, index) => [track.actor.id, index]),
    )
    const sources = new Map<string, number>()
    const indices = {
      actor: (id: string | undefined) => indexOf.get(id) ?? -1,
      source: (name: string) => sources.get(name) ?? sources.set(name, sources.size).size - 1,
    }
    const actors = cast.map(({ track, presence }) => track.track(first, last - first + 1, presence, indices))
    const shifted = (areas: readonly Area[]): Area[] =>
      areas
        .map((area) => ({ ...area, fromMs: area.fromMs - originMs, untilMs: area.untilMs - originMs }))
        .filter(({ fromMs, untilMs }) => untilMs > 0 && fromMs <= (last - first) * TICK_MS)
    return {
      originMs,
      tickMs: TICK_MS,
      frameCount: last - first + 1,
      sources: [...sources.keys()],
      actors,
      hazards: shifted(this.#areas.hazard),
      shouts: shifted(this.#areas.shout),
      obstacles: shifted(this.#areas.obstacle),
      doors: this.#doors.map((door) => ({ ...door, atMs: door.atMs - originMs })),
    }
  }

  #begin(startMs: number): void {
    const { fromMs = startMs, untilMs = Infinity } = this.#options
    this.#startMs = startMs
    this.#kept.first = Math.max(0, Math.floor((fromMs - startMs) / TICK_MS))
    this.#kept.last = Math.max(this.#kept.first, Math.ceil((untilMs - startMs) / TICK_MS))
  }

  #hearOfActor(event: Extract<CrowdEvent, { actor: string }>, timeMs: number): void {
    const actor = this.#scene.find(event.actor)
    const frame = Math.floor(timeMs / TICK_MS)
    let track = this.#tracks.get(event.actor)
    if (actor && !track && (event.type === 'spawn' || event.type === 'position'))
      this.#tracks.set(event.actor, (track = new TrackFootage(actor)))
    if (!track) return
    if (frame >= this.#kept.first && frame <= this.#kept.last && !this.#cast.has(track)) {
      this.#cast.add(track)
      this.#fit(frame)
    }
    if (event.type === 'spawn') track.addSample(timeMs, timeMs, this.#kept)
    if (event.type === 'position') {
      const stoodUntilMs = track.actor.standsWhenSilent ? this.#tickMs : -Infinity
      track.addSample(timeMs, event.by === 'relocation' ? timeMs : stoodUntilMs, this.#kept)
    }
    // A frame holds what governed the tick that led up to it.
    const from = event.type === 'spawn' ? Math.ceil(timeMs / TICK_MS) : frame + 1
    track.addStint(Math.max(from, this.#kept.first))
  }

  #advanceTo(timeMs: number): void {
    const frame = Math.floor(timeMs / TICK_MS)
    if (frame >= this.#tidiedFrame + TIDY_FRAMES) this.#tidy(frame)
    this.#nowMs = Math.max(this.#nowMs, timeMs)
  }

  #tidy(frame: number): void {
    const { keepMs } = this.#options
    this.#tidiedFrame = frame
    if (keepMs !== undefined) this.#kept.first = Math.max(this.#kept.first, frame - this.#mostFrames(keepMs))
    const { first } = this.#kept
    this.#stintBytes = 0
    for (const [id, track] of this.#tracks) {
      if (keepMs !== undefined) track.forgetBefore(first)
      this.#stintBytes += track.stintCount * STINT_BYTES
      if (this.#seenUntil(track) >= first && track.presence(first, Infinity, Infinity)[1] >= first)
        this.#cast.add(track)
      else if (this.#cast.delete(track) && !track.actor.isPresent) this.#tracks.delete(id)
    }
    const fromMs = this.#startMs! + first * TICK_MS
    for (const type of ['hazard', 'shout', 'obstacle'] as const)
      this.#areas[type] = this.#areas[type].filter(({ untilMs }) => untilMs > fromMs)
    const earlier = new Map(
      this.#doors.filter(({ atMs }) => atMs < fromMs).map((change) => [change.door, change]),
    )
    this.#doors = [...earlier.values(), ...this.#doors.filter(({ atMs }) => atMs >= fromMs)]
    this.#fit(Math.floor(this.#nowMs / TICK_MS))
  }

  /** Ends the footage where its memory runs out, though not before a frame that has been taken. */
  #fit(takenFrame: number): void {
    if (this.#options.keepMs !== undefined) return
    const last = this.#kept.first + this.#mostFrames()
    if (last <= this.#tidiedFrame + TIDY_FRAMES)
      this.#kept.last = Math.min(this.#kept.last, Math.max(last, takenFrame - 1))
  }

  #mostFrames(mostMs = Infinity): number {
    const affordable =
      (this.#options.mostBytes - this.#stintBytes) / (Math.max(1, this.#cast.size) * BYTES_EACH)
    return Math.max(1, Math.floor(Math.min(affordable, mostMs / TICK_MS)))
  }

  #seenUntil(track: TrackFootage): number {
    const hasLeft = this.#nowMs - track.sampledAtMs > SILENT_MS && !track.actor.standsWhenSilent
    return hasLeft ? Math.ceil(track.sampledAtMs / TICK_MS) : Infinity
  }
}
