// Faults that hunts found on real maps, each as its smallest scenario.
import { expect, test } from 'vitest'
import { play } from '../../analysis/testing/play.ts'
import { levelOf, readMapFile, sharedMap } from '../../testing/index.ts'

async function faultsOn(map, worldUnitsPerYard, scenario) {
  const level = await levelOf(await readMapFile(sharedMap(map)), { world: { worldUnitsPerYard } })
  const { problems } = await play(level, scenario)
  return problems.filter(({ code, severity }) => code !== 'jitter' || severity === 'error')
}

test('a player that starts on a navmesh under the floor walks on', async () => {
  const scenario = {
    durationMs: 5000,
    seed: 3527891356,
    actors: [{ id: 'player', kind: 'player', position: [-452.94, -383.26, -7900.78] }],
    events: [
      { atMs: 550, type: 'request', actor: 'player', source: 'QUEST', point: [-697.54, -339.5, -7205.28] },
    ],
  }
  expect(await faultsOn('warkarma-dungeon/warkarma-instanced-quantized.glb', 91.44, scenario)).toEqual([])
})

test('a player that a fear has left at a step hops up it afterwards', async () => {
  const scenario = {
    durationMs: 21000,
    seed: 3890060358,
    actors: [
      { id: 'player', kind: 'player', position: [-13.177, 0.463, 6.5317] },
      { id: 'follower', kind: 'bot', position: [-11.4752, 0.463, 6.5317] },
      { id: 'monster', kind: 'npc', class: 'paladin', position: [-6.2516, 0.463, 6.5317] },
    ],
    events: [
      { atMs: 550, type: 'request', actor: 'player', source: 'QUEST', point: [-7.1332, 0.463, 6.5153] },
      { atMs: 1650, type: 'shout', caster: 'monster', durationMs: 5050, speedAura: true },
      { atMs: 16700, type: 'request', actor: 'player', source: 'QUEST', point: [-4.9981, 0.6488, 1.104] },
    ],
  }
  expect(await faultsOn('navcat-bridges/bridges.glb', 0.9144, scenario)).toEqual([])
})

test('a fighter on a full stair presses in until it can hit', async () => {
  const scenario = {
    durationMs: 13000,
    seed: 92521811,
    actors: [
      { id: 'leader', kind: 'bot', position: [19.4809, 18.0364, -77.6939] },
      { id: 'follower', kind: 'bot', position: [20.9123, 16.7801, -75.8782] },
      { id: 'leader-2', kind: 'bot', class: 'demonHunter', position: [21.2924, 18.5037, -81.263] },
      {
        id: 'follower-2',
        kind: 'bot',
        class: 'warlock',
        leader: 'leader-2',
        position: [18.5175, 20.029, -80.0041],
      },
      {
        id: 'follower-3',
        kind: 'bot',
        class: 'druid',
        role: 'melee',
        leader: 'leader-2',
        position: [22.9835, 17.0115, -81.263],
      },
      {
        id: 'follower-4',
        kind: 'bot',
        class: 'deathKnight',
        leader: 'leader-2',
        position: [22.4155, 17.5198, -80.1054],
      },
      {
        id: 'follower-5',
        kind: 'bot',
        class: 'deathKnight',
        leader: 'leader-2',
        position: [22.8353, 17.1424, -81.263],
      },
      {
        id: 'follower-6',
        kind: 'bot',
        class: 'druid',
        leader: 'leader-2',
        position: [23.5816, 16.7271, -81.263],
      },
      { id: 'monster', kind: 'npc', class: 'druid', position: [18.053, 20.297, -79.8914] },
    ],
  }
  expect(await faultsOn('recast-dungeon/dungeon.obj', 0.9144, scenario)).toEqual([])
})

test('a pet gives up a step aside that has nowhere to end', async () => {
  const scenario = {
    durationMs: 13000,
    seed: 2585355676,
    actors: [
      { id: 'player', kind: 'player', position: [25.3327, 15.1224, -84.0062] },
      { id: 'follower', kind: 'bot', class: 'warlock', position: [22.6762, 17.2827, -81.263] },
      { id: 'follower-2', kind: 'bot', position: [25.037, 16.0422, -81.263] },
      { id: 'follower-3', kind: 'bot', position: [27.6542, 14.9935, -84.0062] },
      {
        id: 'follower-4',
        kind: 'bot',
        class: 'mage',
        leader: 'player',
        position: [27.2561, 15.0156, -84.0062],
      },
      { id: 'follower-5', kind: 'bot', class: 'shaman', position: [26.6587, 15.874, -82.6346] },
      { id: 'follower-7', kind: 'bot', position: [24.7071, 15.9807, -83.1444] },
      {
        id: 'follower-8',
        kind: 'bot',
        class: 'monk',
        leader: 'follower-5',
        position: [24.5657, 16.264, -81.263],
      },
      {
        id: 'follower-9',
        kind: 'bot',
        class: 'warlock',
        leader: 'follower-5',
        position: [24.9095, 15.4749, -83.662],
      },
      { id: 'monster', kind: 'npc', class: 'monk', position: [25.9094, 16.1237, -82.6346] },
    ],
  }
  expect(await faultsOn('recast-dungeon/dungeon.obj', 0.9144, scenario)).toEqual([])
})

test('a mage does not run to and fro as its target stops and starts', async () => {
  const scenario = {
    durationMs: 18000,
    seed: 4207059211,
    actors: [
      { id: 'leader-2', kind: 'bot', class: 'paladin', position: [-1425.68, 201.17, -1425.68] },
      {
        id: 'follower-2',
        kind: 'bot',
        class: 'monk',
        leader: 'leader-2',
        position: [-1425.68, 201.17, -1317.89],
      },
      {
        id: 'follower-3',
        kind: 'bot',
        class: 'mage',
        leader: 'leader-2',
        position: [-1356.21, 201.17, -1115.83],
      },
      { id: 'monster', kind: 'npc', class: 'deathKnight', position: [-1424.53, 201.17, -1425.68] },
    ],
    events: [
      { atMs: 6800, type: 'shout', caster: 'monster', durationMs: 4250, speedAura: true },
      { atMs: 12550, type: 'death', actor: 'monster' },
      {
        atMs: 15450,
        type: 'request',
        actor: 'leader-2',
        source: 'INTERRUPT_POSITIONING',
        point: [-1292.7, 201.17, -1145.88],
      },
      { atMs: 15500, type: 'hazard', under: 'leader-2', durationMs: 10150 },
    ],
  }
  expect(await faultsOn('shooter-fbx/Level.fbx', 91.44, scenario)).toEqual([])
})

test('a hunter finds the one corridor that leads out of its dead zone', async () => {
  const scenario = {
    durationMs: 13000,
    seed: 185982358,
    actors: [
      { id: 'player-2', kind: 'player', position: [-524.086, 260.951, 60.365] },
      {
        id: 'follower-4',
        kind: 'bot',
        class: 'evoker',
        leader: 'player-2',
        position: [-551.9, 259.2, 109.971],
      },
      {
        id: 'follower-5',
        kind: 'bot',
        class: 'deathKnight',
        leader: 'player-2',
        position: [-521.921, 265.915, -8.923],
      },
      {
        id: 'follower-6',
        kind: 'bot',
        class: 'demonHunter',
        leader: 'player-2',
        position: [-507.021, 261.354, 12.82],
      },
      {
        id: 'follower-7',
        kind: 'bot',
        class: 'paladin',
        leader: 'player-2',
        position: [-543.767, 259.379, 110.276],
      },
      {
        id: 'follower-8',
        kind: 'bot',
        class: 'hunter',
        leader: 'player-2',
        position: [-495.926, 261.675, 0.367],
      },
      { id: 'monster', kind: 'npc', class: 'shaman', position: [-494.412, 268.984, -44.245] },
    ],
  }
  expect(await faultsOn('sauerbraten-pandora/pandora.obj', 18, scenario)).toEqual([])
})
