import { drawsFor } from '../../../random/index.ts'
import { alongHeading, distance, groundDistance, lerp, raised, type Vec3 } from '../../../space/index.ts'
import { cutDoors, doorHit, footprintOf, insetOf, middleOf, NavMesh, Tile, type LocalDoor } from '../index.ts'

/** Cuts random doors into a navmesh, and lists each way in which the result is unsound or answers otherwise. */
export async function cutFaults(
  whole: NavMesh,
  { seed, doors: count, rays }: { seed: number; doors: number; rays: number },
): Promise<string[]> {
  const draw = drawsFor(seed, 'doors')
  const ground = whole.graph.polygons
  function anywhere(): Vec3 {
    const polygon = ground[Math.floor(draw(0, ground.length))]!
    const point = lerp(
      middleOf(polygon),
      polygon.corners[Math.floor(draw(0, polygon.corners.length))]!,
      draw(0, 0.95),
    )
    return whole.nearest(point)!.position
  }
  const doors = Array.from({ length: count }, (_, index): LocalDoor => ({
    id: `door-${index}`,
    startsOpen: false,
    base: anywhere(),
    turnRadians: index % 2 ? draw(0, Math.PI) : 0,
    sizeYards: [draw(1, 8), 3, draw(0.1, 1)],
  }))
  const open = await NavMesh.create(cutDoors(whole.data, doors))
  const closed = open.withDoors({ closed: new Set(doors.map(({ id }) => id)) })

  const faults = open.data.tiles.flatMap((bytes) => new Tile(bytes).fault() ?? [])
  const areaOf = ({ graph }: NavMesh): number =>
    graph.polygons.reduce((sum, each) => sum + footprintOf(each.corners), 0)
  if (Math.abs(areaOf(open) / areaOf(whole) - 1) > 1e-5) faults.push('the area has changed')
  if (open.graph.islands().length !== whole.graph.islands().length) faults.push('the islands have changed')
  for (const { corners } of open.graph.polygons) {
    const isConvex = corners.every(
      (corner, at) => insetOf(corners.at(at - 2)!, corners.at(at - 1)!, corner) > 0,
    )
    if (!isConvex) faults.push(`not convex: ${corners.join(' ')}`)
  }

  for (let ray = 0; ray < rays; ray++) {
    const from = alongHeading(doors[ray % count]!.base, draw(0, 7), draw(0, 5))
    const start = whole.nearest(from, { sideYards: 0.001, upDownYards: 1 })?.position
    if (!start) continue
    const to = alongHeading(start, draw(0, 7), draw(1, 10))
    const [before, after] = [whole.raycast(start, to).point, open.raycast(start, to).point]
    if (distance(before, after) > 0.05)
      faults.push(`from ${start.join()} to ${to.join()}: ${before.join()} became ${after.join()}`)

    const outside = closed.nearest(start)?.position
    const end = outside && closed.raycast(outside, to).point
    const isLevel = end && Math.abs(end[1] - outside[1]) < 0.2 && groundDistance(outside, end) > 0
    const crossed =
      isLevel &&
      doors.find((door) => doorHit(door, raised(outside, 0.7), raised(end, 0.7), 0.3) !== undefined)
    if (crossed) faults.push(`from ${outside.join()} to ${end.join()} passes ${crossed.id}`)
  }
  open.dispose()
  return faults
}
