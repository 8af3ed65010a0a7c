import { toWorld, vertexAt, type Frame, type World } from '../../space/index.ts'
import type { Collision } from '../collision/index.ts'
import type { DoorState } from './door-switch.ts'
import { doorsAtStart, doorsOf, type LocalDoor } from './doors.ts'
import { markupOf, type Markup } from './markup.ts'
import type { NavMesh } from './navmesh.ts'
import { zonesOf, type LocalZone } from './volumes.ts'

/**
 * A baked map, ready to be walked on. Any number of crowds may share one, and none changes it.
 * @example
 * const level = await loadLevel(bytes)
 * const crowd = new Crowd({ level, tuning, seed: 1 })
 */
export interface Level {
  /** The game's unit and axes. */
  readonly world: World
  /** Its agents, areas, links, doors, zones, spawns and markers. */
  readonly markup: Markup
  /** A copy of the triangles that block sight and bodies, in world coordinates, to draw or to give to a physics engine. */
  collisionMesh(): { vertices: Float32Array; indices: Uint32Array }
  /** Frees its WebAssembly memory, which is not garbage-collected. Its crowds then refuse every call. */
  dispose(): void

  /** @internal */
  readonly frame: Frame
  /** @internal */
  readonly collision: Collision
  /** @internal There is no map, so the first navmesh's edges stand in for its walls. */
  readonly hasApproximateSight: boolean
  /** @internal By agent id, in the project's order, with the doors as they start. */
  readonly navmeshes: ReadonlyMap<string, NavMesh>
  /** @internal The first agent's. */
  readonly navmesh: NavMesh
  /** @internal The collision does not know of them. */
  readonly doors: readonly LocalDoor[]
  /** @internal */
  readonly zones: readonly LocalZone[]
}

/** @internal */
export const withDoors = (navmeshes: Level['navmeshes'], doors: DoorState): Level['navmeshes'] =>
  new Map([...navmeshes].map(([agent, navmesh]) => [agent, navmesh.withDoors(doors)]))

/** @internal */
export function assembleLevel(
  parts: Pick<Level, 'frame' | 'markup' | 'collision' | 'navmeshes'> & { hasApproximateSight?: boolean },
): Level {
  const { frame, markup, collision, hasApproximateSight = false } = parts
  const navmeshes = withDoors(parts.navmeshes, doorsAtStart(markup.doors))
  const [navmesh] = navmeshes.values()
  return {
    world: { worldUnitsPerYard: frame.worldUnitsPerYard, axes: frame.axes },
    markup: markupOf(markup),
    frame,
    collision,
    hasApproximateSight,
    navmeshes,
    navmesh: navmesh!,
    doors: doorsOf(markup, frame),
    zones: zonesOf(markup, frame),
    collisionMesh() {
      const { vertices: local, indices } = collision.triangles
      const vertices = new Float32Array(local.length)
      for (let vertex = 0; 3 * vertex < local.length; vertex++)
        vertices.set(toWorld(frame, vertexAt(local, vertex)), 3 * vertex)
      return { vertices, indices: indices.slice() }
    },
    dispose() {
      collision.dispose()
      for (const each of navmeshes.values()) each.dispose()
    },
  }
}
