import { importNavMesh, NavMeshQuery } from 'recast-navigation'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { npc, play } from '../../analysis/testing/play.ts'
import { loadLevel } from '../../crowd.ts'
import { exporterOf } from '../../exporters/index.ts'
import { crowdOf } from '../../runtime/game/testing/stage.ts'
import { levelDataOf, writeLevelFile } from '../../runtime/navigation/index.ts'
import { add, distance, groundDistance, raised, scale } from '../../space/index.ts'
import { box, levelOf } from '../../testing/index.ts'

describe('a terrace and then a gap', async () => {
  const solids = [box([0, 0, 0], [10, 3, 16]), box([0, -1, 0], [22, 0, 16]), box([25, -1, 0], [40, 0, 16])]
  const level = await levelOf(solids, { agents: [{ dropYards: 3, jumpYards: 3 }] })
  const { drops, jumps } = level.bakes[0].stats
  const [TOP, GOAL] = [
    [4, 3, 8],
    [35, 0, 8],
  ]
  const go = { atMs: 0, type: 'request', actor: 'a', source: 'QUEST', point: GOAL }
  const stepsOf = (run) => run.recordsOf('a', 'position')

  test.each(['bot', 'player'])('a %s drops and jumps, touching nothing, and walks on', async (kind) => {
    const run = await play(level, { actors: [{ id: 'a', kind, position: TOP }], events: [go] })
    const flown = stepsOf(run).filter(({ by }) => by === 'link')
    expect(distance(run.positionAt('a'), GOAL)).toBeLessThan(0.6)
    // Nothing leads up to the terrace again.
    expect(run.problems.map(({ code }) => code)).toEqual(['no-way-back'])
    expect(
      Math.max(...flown.filter(({ position }) => position[0] > 20).map(({ position }) => position[1])),
    ).toBeGreaterThan(0.6)
    stepsOf(run).forEach(({ position }, at, steps) => {
      const before = steps[at - 1]?.position ?? TOP
      expect(level.collision.hasSight(raised(before, 0.1), raised(position, 0.1))).toBe(true)
      expect(distance(before, position)).toBeLessThan(0.4)
    })
  })

  test.each(['stun', 'fear'])('a bot that gets a %s in the air still lands', async (aura) => {
    const actors = [{ id: 'a', kind: 'bot', position: TOP }, npc('caster', 30, 8)]
    const { atMs } = stepsOf(await play(level, { actors, events: [go] })).find(
      ({ position }) => position[0] > 23,
    )
    const hit = { atMs, type: 'aura', aura, target: 'a', caster: 'caster', durationMs: 5000 }
    const run = await play(level, { actors, events: [go, hit] })
    expect(run.positionAt('a', atMs + 700)).toEqual([expect.toSatisfy((x) => x > 25), 0, expect.any(Number)])
    expect(run.problems.filter(({ severity }) => severity === 'error')).toEqual([])
  })

  test('one who is feared in the air runs on from where it lands', async () => {
    const actors = [{ id: 'a', kind: 'bot', position: TOP }, npc('caster', 18, 8)]
    const { atMs } = stepsOf(await play(level, { actors, events: [go] })).find(
      ({ position }) => position[0] > 23,
    )
    const hit = { atMs, type: 'aura', aura: 'fear', target: 'a', caster: 'caster', durationMs: 5000 }
    const [first] = (await play(level, { actors, events: [go, hit] })).recordsOf('a', 'flee')
    expect([first.outcome, first.from[0] > 25, first.from[1]]).toEqual(['moving', true, 0])
  })

  test('a party, its follower and its pursuer all get across', async () => {
    const others = ['party', 'friend', 'foe'].map((id, at) => ({
      id,
      kind: 'bot',
      position: [2, 3, 3 + 5 * at],
    }))
    const run = await play(level, {
      durationMs: 12_000,
      actors: [
        { id: 'a', kind: 'bot', position: [7, 3, 8] },
        { ...others[0], count: 8 },
        others[1],
        others[2],
      ],
      events: [
        go,
        { ...go, actor: 'party', point: [32, 0, 3] },
        { ...go, actor: 'friend', point: undefined, follow: { target: 'a' } },
        { ...go, actor: 'foe', point: undefined, chase: { target: 'a' } },
      ],
    })
    expect(run.recording.actors.filter(({ id }) => run.positionAt(id)[0] < 25)).toEqual([])
    expect(run.problems.filter(({ severity }) => severity === 'error')).toEqual([])
  })

  test("a game's crowd leads an actor that the game moves across", async () => {
    const crowd = crowdOf({ level: await loadLevel(writeLevelFile(levelDataOf(level)), { physics: false }) })
    const actor = crowd.add({ id: 'a', kind: 'bot', position: TOP }, { external: true })
    crowd.apply({ type: 'request', actor: 'a', source: 'QUEST', point: GOAL })
    for (let tick = 0; tick < 160; tick++) {
      crowd.step(50)
      const velocity = actor.isOnLink ? actor.wantedVelocity : actor.wantedVelocity.with(1, 0)
      actor.setPosition(add(actor.position, scale(velocity, 0.05)))
    }
    expect(distance(actor.position, GOAL)).toBeLessThan(0.6)
  })

  test('fear drives nobody off the terrace', async () => {
    const actors = [
      { id: 'a', kind: 'bot', position: [6, 3, 6], count: 8 },
      { id: 'caster', kind: 'npc', position: [1, 3, 8] },
    ]
    const run = await play(level, {
      actors,
      events: [{ atMs: 0, type: 'aura', aura: 'fear', target: 'a', caster: 'caster', durationMs: 9000 }],
    })
    const steps = run.records.filter(({ type }) => type === 'position')
    expect(steps.length).toBeGreaterThan(100)
    expect(steps.filter(({ position }) => position[1] < 2.9)).toEqual([])
  })

  async function exported(format, fileName) {
    const warnings = []
    const files = await exporterOf(format).export({
      fileName,
      mapId: 1,
      project: level.project,
      bake: async () => ({ geometry: level.geometry, agents: level.bakes }),
      onWarning: ({ code }) => warnings.push(code),
    })
    return { file: files[fileName], warnings }
  }

  test('stock Detour takes them, and a filter can leave them out', async () => {
    const query = new NavMeshQuery(importNavMesh((await exported('detour', 'n.bin')).file).navMesh)
    const shortYards = (...ends) => {
      const { path } = query.computePath(...ends.map(([x, y, z]) => ({ x, y, z })))
      return Math.round(groundDistance(Object.values(path.at(-1)), ends[1]))
    }
    expect([shortYards(TOP, GOAL), shortYards(GOAL, TOP) > 5]).toEqual([0, true])
    query.defaultFilter.excludeFlags = 0x4000
    expect(shortYards(TOP, GOAL)).toBeGreaterThan(25)
  })

  test('OBJ and glTF have each as a line', async () => {
    const obj = (await exported('obj', 'n.obj')).file.split(/^o /m).slice(2)
    expect(obj.map((part) => [part.split('\n')[0], part.match(/^l /gm).length])).toEqual([
      ['two-way-links', jumps],
      ['one-way-links', drops],
    ])
    const { meshes, accessors } = JSON.parse((await exported('gltf', 'n.gltf')).file)
    const lines = meshes
      .slice(1)
      .map(({ primitives: [{ mode, attributes }] }) => [mode, accessors[attributes.POSITION].count])
    expect(lines).toEqual([
      [1, 2 * jumps],
      [1, 2 * drops],
    ])
  })

  test("a server's generator gets the jumps, and the user hears that it cannot take the drops", async () => {
    const [text, yaml] = [await exported('off-mesh', 'o.txt'), await exported('mmaps-config', 'c.yaml')]
    expect(new Set(text.file.match(/jump \d+/g)).size).toBe(jumps)
    expect(parse(yaml.file).mmapsConfig.offmeshConnections).toHaveLength(jumps)
    expect([jumps > 0, text.warnings, yaml.warnings]).toEqual([
      true,
      ...Array(2).fill(expect.arrayContaining(['one-way-link'])),
    ])
  })
})
