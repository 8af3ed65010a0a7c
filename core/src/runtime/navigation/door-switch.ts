import type { Detour } from './detour.ts'
import type { NavMeshData } from './navmesh-data.ts'

/** Which doors are closed, by id. When that changes, `closed` becomes another set. */
export interface DoorState {
  readonly closed: ReadonlySet<string>
}

export const ALL_OPEN: DoorState = { closed: new Set() }

/** Closes a door by clearing the flags of its polygons, which hides them from every query. */
export class DoorSwitch {
  readonly #detour: Detour
  readonly #doors: NonNullable<NavMeshData['doors']>
  #closed = ALL_OPEN.closed
  /** The flags that each polygon of a closed door had, by its reference. */
  readonly #hidden = new Map<number, number>()

  constructor({ doors = [] }: NavMeshData, detour: Detour) {
    this.#detour = detour
    this.#doors = doors
  }

  set({ closed }: DoorState): void {
    if (closed === this.#closed) return
    const detour = this.#detour
    this.#closed = closed
    for (const [reference, flags] of this.#hidden) detour.swapFlags(reference, flags)
    this.#hidden.clear()
    for (const { polygons } of this.#doors.filter(({ id }) => closed.has(id))) {
      for (const [tile, index] of polygons) {
        const reference = detour.tileReferences[tile]! + index
        if (!this.#hidden.has(reference)) this.#hidden.set(reference, detour.swapFlags(reference, 0))
      }
    }
  }

  hides(reference: number): boolean {
    return this.#hidden.size > 0 && this.#hidden.has(reference)
  }
}
