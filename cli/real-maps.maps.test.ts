import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { sharedMap } from '@drover/core/internal/testing'
import { drover, scratch } from './testing/drover.ts'

async function imported(map, ...flags) {
  const project = join(scratch(), 'project')
  expect((await drover('new', project, '--map', sharedMap(map), ...flags)).status).toBe(0)
  return project
}

// A player gets everywhere on these maps, so none has a `body-blocked`.
it.each([
  ['recast-dungeon/dungeon.obj', '0.9144', ['missing-navmesh', 'island', 'no-spawn']],
  ['recast-nav-test/nav_test.obj', '0.9144', ['island', 'no-spawn']],
  ['recast-undulating/undulating.obj', '0.9144', ['missing-navmesh', 'floating']],
  ['sauerbraten-pandora/pandora.obj', '18.288', ['island', 'narrow-gap', 'degenerate-triangles', 'no-spawn']],
  ['dive-arena/level.glb', '0.9144', ['degenerate-triangles']],
  ['warkarma-dungeon/game-level-transformed.glb', '91.44', ['missing-navmesh', 'island', 'no-spawn']],
  ['warkarma-dungeon/warkarma-instanced-quantized.glb', '91.44', ['missing-navmesh', 'island', 'no-spawn']],
  ['navcat-bridges/bridges.glb', '0.9144', ['missing-navmesh', 'degenerate-triangles']],
  [
    'godot-truck-town/town_model.gltf',
    '0.9144',
    ['missing-navmesh', 'island', 'narrow-gap', 'degenerate-triangles', 'no-spawn'],
  ],
])('%s bakes and validates', { timeout: 180_000 }, async (map, unitsPerYard, codes) => {
  const project = await imported(map, '--units-per-yard', unitsPerYard)
  expect((await drover('bake', project, '--json')).json.walkableSquareYards).toBeGreaterThan(300)
  const { status, json } = await drover('validate', project, '--json')
  expect([...new Set(json.findings.map(({ code }) => code))]).toEqual(codes)
  expect(status).toBe(0)
})

it('refuses a map in centimetres that is taken for yards, and names the unit', async () => {
  const { status, stderr } = await drover(
    'bake',
    await imported('warkarma-dungeon/game-level-transformed.glb', '--unit', 'yd'),
  )
  expect([status, stderr]).toEqual([2, expect.stringContaining('in centimetres it would be 56 by 74 yd')])
})

it('says why a scatter of small cubes has no navmesh', async () => {
  const { status, stderr } = await drover(
    'bake',
    await imported('cesium-instances/GpuInstancesMetadata.gltf', '--unit', 'm'),
  )
  expect([status, stderr]).toEqual([1, expect.stringContaining('no patch has room for an agent')])
})

it("walks a bot between two of the arena's spawn points", async () => {
  const project = await imported('dive-arena/level.glb', '--unit', 'm')
  const goal = [29.5, -7.17, -27.5]
  const scenario = {
    formatVersion: 1,
    durationMs: 30_000,
    actors: [{ id: 'bot', kind: 'bot', position: [-33.5, -4.9, 42] }],
    events: [{ atMs: 0, type: 'request', actor: 'bot', source: 'QUEST', point: goal }],
    expect: [{ type: 'reaches', actor: 'bot', position: goal }],
  }
  writeFileSync(join(project, 'scenarios/cross.json'), JSON.stringify(scenario))
  const { status, json } = await drover('simulate', project, 'cross', '--json')
  expect([status, json.expectations[0].passed]).toEqual([0, true])
  expect(json.metrics.total.distanceYards).toBeGreaterThan(100)
})
