import { Raw } from 'recast-navigation'
import { expect, test } from 'vitest'
import { bot } from '../../analysis/testing/play.ts'
import { loadLevel } from '../../crowd.ts'
import { box } from '../../testing/index.ts'
import { crowdOf, eventsOf, fileOf, go } from '../game/testing/stage.ts'

const square = (x, z) => [
  [x - 4, -1, z - 8],
  [x + 4, -1, z - 8],
  [x + 4, -1, z + 8],
  [x - 4, -1, z + 8],
]
const file = await fileOf([box([-30, -1, -20], [-3, 0, 20]), box([3, -1, -20], [30, 0, 20])], {
  agents: [{ id: 'human' }, { id: 'ogre', radiusYards: 2 }],
  areas: [{ id: 'mud', cost: 20 }],
  areaVolumes: [{ id: 'bog', area: 'mud', outline: square(15, 0) }],
  links: [{ id: 'jump', from: [-4, 0, 0], to: [4, 0, 0], agents: ['human'] }],
  doors: [
    {
      id: 'gate',
      position: [-20, 0, 0],
      widthYards: 50,
      heightYards: 4,
      depthYards: 0.4,
      turnDegrees: 90,
      open: false,
    },
  ],
  zones: [{ id: 'pit', outline: square(-12, 10) }],
  markers: [{ id: 'altar', position: [26, 0, 0] }],
})

test('a level keeps its agents, area costs, links, doors, zones, markers and collision', async () => {
  // Node gives a file's bytes at any offset into a larger buffer.
  const level = await loadLevel(Buffer.concat([Buffer.alloc(3), file]).subarray(3))
  const [altar] = level.markup.markers
  expect([level.markup.zones[0].id, level.collisionMesh().indices.length]).toEqual(['pit', 72])

  const crowd = crowdOf({ level })
  const [requests, steps] = [eventsOf(crowd, ['request']), eventsOf(crowd, ['position'])]
  crowd.add(bot('human', -26, 0))
  crowd.add(bot('ogre', -10, -10, { agent: 'ogre' }))
  crowd.apply(go('human', altar.position))
  crowd.apply(go('ogre', altar.position))
  crowd.apply({ type: 'door', door: 'gate', open: true })
  crowd.apply(go('human', altar.position, 'LOOT'))
  crowd.step(12_000)
  expect(requests.map(({ outcome }) => outcome)).toEqual(['unreachable', 'unreachable', 'accepted'])
  expect(steps.some(({ by }) => by === 'link')).toBe(true)
  expect(Math.abs(steps.find(({ position }) => position[0] > 15).position[2])).toBeGreaterThan(7)
})

test.each([
  ['empty', new Uint8Array(), 'not a Drover level'],
  [
    'a web page',
    new TextEncoder().encode('<!doctype html><title>Not found</title>'),
    'Check its path or address',
  ],
  ['not bytes', file.buffer, 'Give a Uint8Array'],
  ...[8, 24, 1000, file.length - 1].map((length) => [
    `cut at ${length}`,
    file.subarray(0, length),
    'cut short',
  ]),
  ['newer', file.with(4, 3), 'Update @drover/core'],
  ['longer', Uint8Array.of(...file, 10), 'has been changed'],
  ...[20, 60, file.length >> 1, file.length - 1].map((at) => [
    `changed at ${at}`,
    file.with(at, file[at] ^ 1),
    'has been changed',
  ]),
])('a file that is %s is refused by its cause', async (_, bytes, words) => {
  await expect(loadLevel(bytes)).rejects.toMatchObject({
    name: 'DroverError',
    message: expect.stringContaining(words),
  })
})

test('levels that are disposed leave nothing on the WebAssembly heap', async () => {
  const cycle = async () => (await loadLevel(file, { physics: false })).dispose()
  await cycle()
  const size = Raw.Module.HEAPU8.length
  // Each takes several megabytes.
  for (let round = 0; round < size / 2e6; round++) await cycle()
  expect(Raw.Module.HEAPU8.length).toBe(size)
})
