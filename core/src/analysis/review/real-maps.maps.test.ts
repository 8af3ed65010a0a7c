import { expect, test } from 'vitest'
import { middleOf } from '../../runtime/navigation/index.ts'
import { toWorld } from '../../space/index.ts'
import { levelOf, readMapFile, sharedMap } from '../../testing/index.ts'
import { detourRows, rapierRows, tour } from './testing/movers.ts'
import { csvOf, randomOf, review } from './testing/recordings.ts'

test.each(['recast-dungeon/dungeon.obj', 'recast-nav-test/nav_test.obj'])(
  "on %s, neither Detour's crowd nor Rapier's controller has a problem on its way",
  async (file) => {
    const level = await levelOf(await readMapFile(sharedMap(file)))
    const island = level.navmesh.graph
      .islands()
      .reduce((most, each) => (each.length > most.length ? each : most))
    const random = randomOf(1)
    const place = () => middleOf(island[Math.floor(random() * island.length)])
    const inWorld = (point) => toWorld(level.frame, point)
    const tourOf = (count) => {
      const [start, ...stops] = Array.from({ length: count }, () => inWorld(place()))
      return [start, tour(stops, 1)]
    }
    const crowd = Object.fromEntries(Array.from({ length: 6 }, (_, index) => [`walker-${index}`, tourOf(4)]))
    const corners = level.navmesh.findPath(place(), place()).points.map(inWorld)
    const walk = tour(corners)
    const rows = [
      ...detourRows(level, { hertz: 30, seconds: 30 }, crowd),
      ...rapierRows(level.collisionMesh(), { hertz: 60, seconds: 15 }, corners[0], (atMs, feet) =>
        walk(atMs, feet),
      ),
    ]
    const { problems, metrics } = await review(level, csvOf(rows))
    expect(problems).toEqual([])
    expect(metrics.total.distanceYards).toBeGreaterThan(400)
  },
)
