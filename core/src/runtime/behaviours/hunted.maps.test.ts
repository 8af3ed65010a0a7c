// Faults that hunts found on real maps. Each one's smallest scenario is in hunted/.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { play } from '../../analysis/testing/play.ts'
import { levelOf, readMapFile, sharedMap } from '../../testing/index.ts'

const WARKARMA = ['warkarma-dungeon/warkarma-instanced-quantized.glb', 91.44]
const BRIDGES = ['navcat-bridges/bridges.glb', 0.9144]
const DUNGEON = ['recast-dungeon/dungeon.obj', 0.9144]
const SHOOTER = ['shooter-fbx/Level.fbx', 91.44]
const PANDORA = ['sauerbraten-pandora/pandora.obj', 18]

test.each([
  ['a player that starts on a navmesh under the floor walks on', 'buried-start', WARKARMA],
  ['a follower that has no room to stack stops short', 'no-room-to-stack', WARKARMA],
  ['a player that a fear has left at a step hops up it afterwards', 'step-after-fear', BRIDGES],
  ['a fighter on a full stair presses in until it can hit', 'full-stair', DUNGEON],
  ['a pet gives up a step aside that has nowhere to end', 'no-room-aside', DUNGEON],
  ['a mage does not run to and fro as its target stops and starts', 'halting-target', SHOOTER],
  ['a hunter keeps to its way round a hazard as its target runs', 'running-target', SHOOTER],
  ['a bot that stands short of its refuge goes on when a second hazard opens', 'second-hazard', SHOOTER],
  ['a hunter finds the one corridor that leads out of its dead zone', 'one-corridor', PANDORA],
  ['a wounded bot that is cornered does not run from wall to wall', 'cornered-and-hurt', PANDORA],
])('%s', async (_, name, [map, worldUnitsPerYard]) => {
  const level = await levelOf(await readMapFile(sharedMap(map)), { world: { worldUnitsPerYard } })
  const scenario = JSON.parse(readFileSync(new URL(`hunted/${name}.json`, import.meta.url), 'utf8'))
  const { problems } = await play(level, scenario)
  expect(problems.filter(({ code, severity }) => code !== 'jitter' || severity === 'error')).toEqual([])
})
