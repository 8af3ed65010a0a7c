import { middleOf, type NavMesh, type Polygon } from '../../../runtime/navigation/index.ts'

/** Says so, if a door that starts closed is on this ground or on every way to it from the spawns. */
export function explainDoor(
  navmesh: NavMesh,
  spawns: readonly Polygon[],
  ground: Polygon,
): string | undefined {
  const own = navmesh.closedDoorAt(ground)
  if (own !== undefined)
    return `Not walkable while the door "${own}" is closed, as it starts. Opening it needs no rebake.`
  if (navmesh.graph.reachableFrom(spawns, (polygon) => !navmesh.isClosed(polygon)).has(ground))
    return undefined
  for (const spawn of spawns) {
    const door = navmesh.doorInTheWay(middleOf(spawn), middleOf(ground))
    if (door !== undefined)
      return `This has navmesh, but no spawn reaches it while the door "${door}" is closed, as it starts.`
  }
  return undefined
}
