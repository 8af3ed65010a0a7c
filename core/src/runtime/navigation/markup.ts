import type { Vec3 } from '../../space/index.ts'

/**
 * A door of the level: a box that blocks paths and sight while it is closed.
 * @public
 * @example
 * for (const { id, open } of level.markup.doors) gates.get(id).setOpen(open)
 */
export interface Door {
  readonly id: string
  /** The middle of its base. */
  readonly position: Vec3
  readonly widthYards: number
  readonly heightYards: number
  readonly depthYards: number
  /** About the up axis, counter-clockwise seen from above. */
  readonly turnDegrees: number
  /** Whether it starts open. */
  readonly open: boolean
}

/**
 * An upright prism that behaviours keep bots in, or out of. One of kind `no-links` matters only to the bake.
 * @public
 * @example
 * const lava = level.markup.zones.filter(({ kind }) => kind === 'keep-out')
 */
export interface Zone {
  readonly id: string
  readonly kind: 'keep-in' | 'keep-out' | 'no-links'
  /** The corners of its base. */
  readonly outline: readonly Vec3[]
  readonly heightYards: number
}

/**
 * A spawn or a marker: a place that the designer named.
 * @public
 * @example
 * crowd.add({ id: 'guard', kind: 'npc', position: level.markup.spawns[0].position })
 */
export interface NamedPlace {
  readonly id: string
  readonly position: Vec3
}

/**
 * What the designer marked on the map, as in `drover.json`. Positions are in world coordinates.
 * @example
 * const altar = level.markup.markers.find(({ id }) => id === 'altar')
 */
export interface Markup {
  /** The sizes of body, each with a navmesh. The first is the default. */
  readonly agents: readonly {
    readonly id: string
    readonly heightYards: number
    readonly radiusYards: number
    /** @internal A level file may lack it. */
    readonly slopeDegrees?: number
  }[]
  /** The kinds of ground, whose costs paths already heed. */
  readonly areas: readonly { readonly id: string; readonly cost: number }[]
  /** The off-mesh links that were placed by hand, which paths already take. */
  readonly links: readonly {
    readonly id: string
    readonly from: Vec3
    readonly to: Vec3
    readonly twoWay: boolean
  }[]
  readonly doors: readonly Door[]
  readonly zones: readonly Zone[]
  readonly spawns: readonly NamedPlace[]
  readonly markers: readonly NamedPlace[]
}

/** Only the markup of a project, or of anything else that has more. */
export function markupOf({ agents, areas, links, doors, zones, spawns, markers }: Markup): Markup {
  return { agents, areas, links, doors, zones, spawns, markers }
}
