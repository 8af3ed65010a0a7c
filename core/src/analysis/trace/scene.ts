import type { CrowdEvent, CrowdEventOf, State } from '../../runtime/events/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import { atan2, roundWorld, toDetour, toLocal, type Area, type Vec3 } from '../../space/index.ts'

type Identity = Pick<CrowdEventOf<'spawn'>, 'kind' | 'team' | 'class' | 'role' | 'agent'>

/** What the events so far say of one actor, in the local frame. */
export interface SeenActor extends Identity {
  readonly id: string
  /** Its place among all who have been in the world. */
  readonly index: number
  isPresent: boolean
  position: Vec3
  /** The time of its latest `spawn` or `position`. */
  seenAtMs: number
  /** These two: as the tick before left them. */
  lastPosition: Vec3
  lastHealthPercent: number
  /** A heading. */
  facing: number
  state: Omit<State, 'type'>
  path: readonly Vec3[]
  nextWaypoint: number
  target: SeenActor | undefined
  /** A crowd tells its states and paths. Of a game's own mover there is only what the game chose to log. */
  isInCrowd: boolean
  /** A tick with no `position` means that it stood still, and not that it went unseen. */
  standsWhenSilent: boolean
  /** These two: as a game's own log gives them, in place of paths and hazards. */
  goal: Vec3 | undefined
  isInHazard: boolean
}

const AT_REST: SeenActor['state'] = {
  source: undefined,
  control: undefined,
  caster: undefined,
  isFrozen: false,
  condition: undefined,
  healthPercent: 100,
  speedYardsPerSecond: 0,
}

/** The present of a run, rebuilt from its events. It is all that analysis knows of a run, and holds no past. */
export class Scene {
  /** All who have been in the world. */
  readonly actors: SeenActor[] = []
  /** Those who are in it now. */
  readonly present = new Set<SeenActor>()
  readonly closedDoors: Set<string>
  /** When each door last opened or closed, if it has. */
  readonly doorMovedAtMs = new Map<string, number>()
  /** Those that are live in this tick. */
  hazards: readonly Area[] = []
  obstacles: readonly Area[] = []
  /** When the latest tick began, and when it ended. */
  fromMs = 0
  nowMs = 0
  readonly #level: Level
  readonly #byId = new Map<string, SeenActor>()

  constructor(level: Level) {
    this.#level = level
    this.closedDoors = new Set(level.markup.doors.filter(({ open }) => !open).map(({ id }) => id))
  }

  find(id: string | undefined): SeenActor | undefined {
    return id === undefined ? undefined : this.#byId.get(id)
  }

  /** It rounds as a trace does, so that a run and its trace are judged on the same numbers. */
  toLocal(position: Vec3): Vec3 {
    const { frame } = this.#level
    return toLocal(frame, roundWorld(frame, position))
  }

  areaOf({ position, radiusYards, atMs, untilMs }: CrowdEventOf<'hazard' | 'obstacle' | 'shout'>): Area {
    return { centre: this.toLocal(position), radiusYards, fromMs: atMs, untilMs }
  }

  hear(event: CrowdEvent): void {
    if (event.type === 'spawn') this.#spawn(event)
    else if ('actor' in event) this.#change(this.#byId.get(event.actor)!, event)
    else if (event.type === 'tick') [this.fromMs, this.nowMs] = [this.nowMs, event.atMs]
    else if (event.type === 'door') this.#moveDoor(event)
    else if (event.type === 'hazard') this.hazards = [...this.hazards, this.areaOf(event)]
    else this.obstacles = [...this.obstacles, this.areaOf(event)]
  }

  /** Call this once everything has seen a `tick`. */
  endTick(): void {
    for (const actor of this.present) {
      actor.lastPosition = actor.position
      actor.lastHealthPercent = actor.state.healthPercent
    }
    this.dropAreasOver(this.nowMs)
  }

  dropAreasOver(atMs: number): void {
    const isLive = ({ untilMs }: Area): boolean => untilMs > atMs
    if (this.hazards.length > 0) this.hazards = this.hazards.filter(isLive)
    if (this.obstacles.length > 0) this.obstacles = this.obstacles.filter(isLive)
  }

  #moveDoor({ door, open, atMs }: CrowdEventOf<'door'>): void {
    this.closedDoors[open ? 'delete' : 'add'](door)
    this.doorMovedAtMs.set(door, atMs)
  }

  /** One that comes back is the same actor, starting afresh. */
  #spawn(event: CrowdEventOf<'spawn'>): void {
    const position = this.toLocal(event.position)
    const known = this.#byId.get(event.actor)
    const fresh: SeenActor = {
      id: event.actor,
      index: known?.index ?? this.actors.length,
      kind: event.kind,
      team: event.team,
      class: event.class,
      role: event.role,
      agent: event.agent,
      isPresent: true,
      position,
      seenAtMs: event.atMs,
      lastPosition: position,
      lastHealthPercent: 100,
      facing: 0,
      state: AT_REST,
      path: [],
      nextWaypoint: 0,
      target: undefined,
      isInCrowd: true,
      standsWhenSilent: true,
      goal: undefined,
      isInHazard: false,
    }
    const actor = known ? Object.assign(known, fresh) : fresh
    this.actors[actor.index] = actor
    this.present.add(actor)
    this.#byId.set(actor.id, actor)
  }

  #change(actor: SeenActor, event: CrowdEvent): void {
    switch (event.type) {
      case 'position':
        actor.position = this.toLocal(event.position)
        actor.seenAtMs = event.atMs
        actor.nextWaypoint = Math.min(event.nextWaypoint, actor.path.length)
        break
      case 'turn': {
        const [x, , z] = toDetour(this.#level.frame.axes, event.facing)
        actor.facing = atan2(z, x)
        break
      }
      case 'path':
        actor.path = event.waypoints.map((point) => this.toLocal(point))
        actor.nextWaypoint = Math.min(1, actor.path.length)
        break
      case 'state':
        actor.state = event
        break
      case 'target':
        actor.target = this.find(event.target)
        break
      case 'remove':
        actor.isPresent = false
        this.present.delete(actor)
    }
  }
}
