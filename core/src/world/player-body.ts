import { Character } from '../collision/index.ts'
import { Tile } from '../navmesh/index.ts'
import type { Key } from '../scenario/index.ts'
import { alongHeading, atan2, groundDistance, lerp, radians, type Vec3 } from '../space/index.ts'
import type { Actor } from './actor.ts'
import { kill } from './fate.ts'
import type { World } from './world.ts'

export interface Input {
  readonly keys: readonly Key[]
  /** Where the camera looks. */
  readonly headingDegrees: number
}

/** A path keeps the agent's radius from walls, so a slimmer capsule follows it without scraping. */
const SLIMNESS = 0.75
/** A player who has fallen this far has left the map. */
const FATAL_FALL_YARDS = 100
const STILL: Vec3 = [0, 0, 0]

/** The body of a player: keys, requests and fear all move it through Rapier's character controller. */
export class PlayerBody {
  input: Input = { keys: [], headingDegrees: 0 }
  readonly #world: World
  readonly #actor: Actor
  readonly #character: Character
  #isGrounded = false
  #riseYardsPerSecond = 0
  #lastGroundY: number

  constructor(world: World, actor: Actor) {
    const [heightYards = 0, radius = 0, climbYards = 0] = new Tile(actor.navmesh.data.tiles[0]!).agentSizes
    const radiusYards = Math.max(radius * SLIMNESS, heightYards / 20)
    this.#world = world
    this.#actor = actor
    this.#character = Character.of(world.level.collision, { heightYards, radiusYards, climbYards })
    this.#lastGroundY = actor.position[1]
  }

  step(ms: number): void {
    const actor = this.#actor
    const { index, position } = actor
    const { poses, stepKinds } = this.#world
    if (this.#lastGroundY - position[1] > FATAL_FALL_YARDS) {
      kill(this.#world, actor)
      return
    }
    const isFree = !actor.controller.control && !actor.isHeld && !actor.isPinned
    const mostYards = (actor.controller.speedYardsPerSecond * ms) / 1000
    const yards = actor.isPinned ? 0 : mostYards
    const way = (isFree ? this.#wayByKeys(yards) : undefined) ?? this.#wayAlongWalk(yards)
    const jumps = isFree && this.#isGrounded && this.input.keys.includes('jump')
    if (way === STILL && this.#isGrounded && !jumps) return

    poses.face(index, position[0] + way[0], position[2] + way[2])
    const rise = this.#rise(jumps, ms / 1000)
    let moved = this.#character.move(position, [way[0], rise, way[2]])
    if (this.#world.barriers.stops(position, moved.feet, actor.passesDoors))
      moved = this.#character.move(position, [0, rise, 0])
    this.#isGrounded = moved.isGrounded && this.#riseYardsPerSecond <= 0
    if (this.#isGrounded) [this.#riseYardsPerSecond, this.#lastGroundY] = [0, moved.feet[1]]
    else stepKinds[index] = 'air'
    poses.put(index, bounded(position, moved.feet, mostYards))
  }

  /** After a pull, it has to find the floor again. */
  unsettle(): void {
    this.#isGrounded = false
  }

  #rise(jumps: boolean, seconds: number): number {
    const { jumpYards, gravityYardsPerSecondSquared: gravity } = this.#world.tuning.actors
    if (jumps) this.#riseYardsPerSecond = Math.sqrt(2 * gravity * jumpYards)
    this.#riseYardsPerSecond -= gravity * seconds
    return (this.#riseYardsPerSecond + (gravity * seconds) / 2) * seconds
  }

  /** Keys take the player back from any request. */
  #wayByKeys(yards: number): Vec3 | undefined {
    const { keys, headingDegrees } = this.input
    const axis = (plus: Key, minus: Key): number => Number(keys.includes(plus)) - Number(keys.includes(minus))
    const [ahead, aside] = [axis('forward', 'back'), axis('right', 'left')]
    if (ahead === 0 && aside === 0) return undefined
    const { arbiter } = this.#actor
    while (arbiter.currentSource !== undefined) arbiter.cancel(arbiter.currentSource)
    return alongHeading(STILL, radians(headingDegrees) + atan2(aside, ahead), yards)
  }

  #wayAlongWalk(yards: number): Vec3 {
    const { index, mover, position } = this.#actor
    if (!mover.isMoving || yards === 0) return STILL
    const { waypoints } = mover
    let next = mover.nextWaypoint
    while (next < waypoints.length && groundDistance(position, waypoints[next]!) <= yards) next++
    this.#world.walks.next[index] = next
    const aim = waypoints[next] ?? waypoints.at(-1)!
    const share = Math.min(1, yards / groundDistance(position, aim))
    return [(aim[0] - position[0]) * share, 0, (aim[2] - position[2]) * share]
  }
}

/** The controller adds a little of its own when it takes a step up, or slides. */
function bounded(from: Vec3, to: Vec3, mostYards: number): Vec3 {
  const yards = groundDistance(from, to)
  if (yards <= mostYards) return to
  const [x, , z] = lerp(from, to, mostYards / yards)
  return [x, to[1], z]
}
