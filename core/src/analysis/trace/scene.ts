import type { CrowdEvent, CrowdEventOf, State } from '../../runtime/events/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import { atan2, toDetour, toLocal, type Area, type Vec3 } from '../../space/index.ts'

type Identity = Pick<CrowdEventOf<'spawn'>, 'kind' | 'team' | 'class' | 'role' | 'agent'>

/** What the events so far say of one actor, in the local frame. */
export interface SeenActor extends Identity {
  readonly id: string
  /** Its place among all who have been in the world. */
  readonly index: number
  isPresent: boolean
  position: Vec3
  /** These two: as the tick before left them. */
  lastPosition: Vec3
  lastHealthPercent: number
  /** A heading. */
  facing: number
  state: Omit<State, 'type'>
  path: readonly Vec3[]
  nextWaypoint: number
  target: SeenActor | undefined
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
  readonly closedDoors: Set<string>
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

  toLocal(position: Vec3): Vec3 {
    return toLocal(this.#level.frame, position)
  }

  areaOf({ position, radiusYards, atMs, untilMs }: CrowdEventOf<'hazard' | 'obstacle' | 'shout'>): Area {
    return { centre: this.toLocal(position), radiusYards, fromMs: atMs, untilMs }
  }

  hear(event: CrowdEvent): void {
    if (event.type === 'spawn') this.#spawn(event)
    else if ('actor' in event) this.#change(this.#byId.get(event.actor)!, event)
    else if (event.type === 'tick') [this.fromMs, this.nowMs] = [this.nowMs, event.atMs]
    else if (event.type === 'door') this.closedDoors[event.open ? 'delete' : 'add'](event.door)
    else if (event.type === 'hazard') this.hazards = [...this.hazards, this.areaOf(event)]
    else this.obstacles = [...this.obstacles, this.areaOf(event)]
  }

  /** Call this once everything has seen a `tick`. */
  endTick(): void {
    for (const actor of this.actors) {
      actor.lastPosition = actor.position
      actor.lastHealthPercent = actor.state.healthPercent
    }
    const isLive = ({ untilMs }: Area): boolean => untilMs > this.nowMs
    this.hazards = this.hazards.filter(isLive)
    this.obstacles = this.obstacles.filter(isLive)
  }

  #spawn(event: CrowdEventOf<'spawn'>): void {
    const position = this.toLocal(event.position)
    const actor: SeenActor = {
      id: event.actor,
      index: this.actors.length,
      kind: event.kind,
      team: event.team,
      class: event.class,
      role: event.role,
      agent: event.agent,
      isPresent: true,
      position,
      lastPosition: position,
      lastHealthPercent: 100,
      facing: 0,
      state: AT_REST,
      path: [],
      nextWaypoint: 0,
      target: undefined,
    }
    this.actors.push(actor)
    this.#byId.set(actor.id, actor)
  }

  #change(actor: SeenActor, event: CrowdEvent): void {
    switch (event.type) {
      case 'position':
        actor.position = this.toLocal(event.position)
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
    }
  }
}
