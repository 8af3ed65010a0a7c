import { distance, type Vec3 } from '../../space/index.ts'

export interface Cluster<Item> {
  /** The member with the greatest `size`. */
  readonly worst: Item
  readonly members: readonly Item[]
  /** From the worst member to the farthest. */
  readonly radiusYards: number
}

/** Gathers items that lie within about `gapYards` of one another, so that one fault gives one finding. */
export function clustersOf<Item extends { readonly at: Vec3; readonly size: number }>(
  items: readonly Item[],
  gapYards: number,
): Cluster<Item>[] {
  const cells = new Map<string, Item[]>()
  const cellOf = ({ at }: Item): number[] => at.map((value) => Math.floor(value / gapYards))
  for (const item of items) {
    const key = cellOf(item).join()
    if (!cells.get(key)?.push(item)) cells.set(key, [item])
  }

  const clusters: Cluster<Item>[] = []
  for (const [seedKey, seed] of cells) {
    cells.delete(seedKey)
    const groups = [seed]
    for (const [first] of groups) {
      const [x = 0, y = 0, z = 0] = cellOf(first!)
      for (let around = 0; around < 27; around++) {
        const key = [
          x + (around % 3) - 1,
          y + (Math.floor(around / 3) % 3) - 1,
          z + Math.floor(around / 9) - 1,
        ].join()
        const group = cells.get(key)
        if (group && cells.delete(key)) groups.push(group)
      }
    }
    const members = groups.flat()
    const worst = members.reduce((top, item) => (item.size > top.size ? item : top))
    clusters.push({
      worst,
      members,
      radiusYards: members.reduce((far, { at }) => Math.max(far, distance(at, worst.at)), 0),
    })
  }
  return clusters
}
