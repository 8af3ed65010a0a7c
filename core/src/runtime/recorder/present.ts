/** What of a record decides whether it still holds later. */
export interface RecordHead {
  readonly type: string
  readonly atMs: number
  readonly actor?: string | undefined
  readonly door?: string | undefined
  readonly source?: string | null | undefined
  readonly outcome?: string | undefined
  readonly untilMs?: number | undefined
}

/** What an opening says of an actor once all have come, in this order. `progress` is its last step along its `path`. */
const FACTS = ['state', 'path', 'progress', 'target', 'death', 'request'] as const
const LINES = ['spawn', 'position', ...FACTS] as const

/** The latest line of each kind. One that a game samples has no `spawn`. */
interface Actor extends Partial<Record<(typeof LINES)[number], string | undefined>> {
  seenAtMs: number
  /** Of its `request`. */
  source?: RecordHead['source']
}

/** A game that gives samples may drop an actor without a word. One that a crowd has spawned may stand for ever. */
const SILENCE_MS = 5000

/** The lines of a trace that still hold, from which a trace can start afresh at any moment. */
export class Present {
  nowMs = -Infinity
  #actors = new Map<string, Actor>()
  #doors = new Map<string, string>()
  /** When each hazard and obstacle ends, by its line. */
  #areas = new Map<string, number>()
  #tick: string | undefined

  get actorIds(): string[] {
    return [...this.#actors.keys()]
  }

  /** Of the lines that it holds. */
  get characters(): number {
    const ofActors = [...this.#actors.values()].flatMap((actor) => LINES.map((kind) => actor[kind] ?? ''))
    const lines = [...ofActors, ...this.#doors.values(), ...this.#areas.keys()]
    return lines.reduce((sum, { length }) => sum + length, 0)
  }

  /** It shares the lines themselves. */
  copy(): Present {
    const copy = new Present()
    copy.nowMs = this.nowMs
    copy.#actors = new Map(Array.from(this.#actors, ([id, actor]) => [id, { ...actor }]))
    copy.#doors = new Map(this.#doors)
    copy.#areas = new Map(this.#areas)
    copy.#tick = this.#tick
    return copy
  }

  hear(record: RecordHead, line: string): void {
    const { type, atMs, actor: id } = record
    this.nowMs = Math.max(this.nowMs, atMs)
    if (type === 'tick') this.#tick = line
    else if (type === 'door') this.#doors.set(record.door!, line)
    else if (type === 'hazard' || type === 'obstacle') this.#areas.set(line, record.untilMs!)
    else if (id === undefined) return
    else if (type === 'remove') this.#actors.delete(id)
    else if (type === 'spawn' || (type === 'position' && !this.#actors.has(id)))
      this.#actors.set(id, { seenAtMs: atMs, [type]: line })
    else if (this.#actors.has(id)) change(this.#actors.get(id)!, record, line)
  }

  forgetWhatIsOver(): void {
    for (const [line, untilMs] of this.#areas) if (untilMs <= this.nowMs) this.#areas.delete(line)
    for (const [id, { spawn, seenAtMs }] of this.#actors)
      if (!spawn && seenAtMs < this.nowMs - SILENCE_MS) this.#actors.delete(id)
  }

  /** The first lines of a trace that starts now. */
  opening(): string[] {
    this.forgetWhatIsOver()
    const actors = [...this.#actors.values()]
    const redated = (line: string | undefined, change?: object): string | [] =>
      line ? `${JSON.stringify({ ...JSON.parse(line), atMs: this.nowMs, ...change })}\n` : []
    const placeOf = ({ spawn, position = spawn }: Actor): object => ({
      position: (JSON.parse(position!) as { position: unknown }).position,
    })
    return [
      // A sample keeps its time, or the step that follows it would look too fast.
      ...actors
        .filter(({ spawn }) => !spawn)
        .sort((a, b) => a.seenAtMs - b.seenAtMs)
        .map(({ position }) => position!),
      ...[this.#tick, ...this.#doors.values(), ...this.#areas.keys()].flatMap((line) => redated(line)),
      ...actors.flatMap((actor) => redated(actor.spawn, placeOf(actor))),
      ...actors.flatMap((actor) => FACTS.flatMap((fact) => redated(actor[fact]))),
    ]
  }
}

function change(actor: Actor, { type, atMs, source, outcome }: RecordHead, line: string): void {
  if (type === 'position') {
    actor.position = line
    actor.seenAtMs = atMs
    if (actor.path) actor.progress = line
  } else if (type === 'path') [actor.path, actor.progress] = [line, undefined]
  else if (type === 'state' || type === 'target') actor[type] = line
  // A crowd's `state` says all that the rest would.
  else if (actor.spawn) return
  else if (type === 'death') actor.death = line
  else if (type === 'revive') actor.death = undefined
  else if (type === 'request' && outcome === 'accepted') [actor.request, actor.source] = [line, source]
  else if (type === 'end' && source === actor.source) actor.request = undefined
}
