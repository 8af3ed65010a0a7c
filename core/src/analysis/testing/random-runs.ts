import fc from 'fast-check'
import { middleOf, type Level } from '../../navmesh/index.ts'
import { distance, raised, toLocal, toWorld, type Vec3 } from '../../space/index.ts'
import { ARBITER_MODES, CLASS_NAMES } from '../../tuning/index.ts'
import { play } from './play.ts'

const IDS = ['a', 'b', 'c', 'd', 'e']
const DURATION_MS = 15_000
/** A trace rounds its positions. */
const ROUNDING_YARDS = 0.001
/** Above any step that the agent climbs, and under any ceiling that it fits. */
const CHEST_YARDS = 1.4

function scenarios(level: Level) {
  const point = fc.constantFrom(
    ...level.navmesh.graph.polygons.map((polygon) => toWorld(level.frame, middleOf(polygon))),
  )
  const pair = fc.shuffledSubarray(IDS, { minLength: 2, maxLength: 2 })
  const actor = fc.record({
    kind: fc.constantFrom('bot', 'bot', 'npc'),
    position: point,
    class: fc.constantFrom(...CLASS_NAMES),
    speedYardsPerSecond: fc.integer({ min: 3, max: 12 }),
  })
  const event = fc
    .tuple(fc.nat(DURATION_MS / 2), pair, point, fc.nat(5))
    .map(([atMs, [actor, target], goal, kind]) => ({
      atMs,
      ...[
        { type: 'request', actor, source: 'QUEST', point: goal },
        { type: 'request', actor, source: 'FORMATION', follow: { target } },
        { type: 'aura', aura: 'fear', target, caster: actor, durationMs: 6000 },
        { type: 'hazard', under: actor, durationMs: 4000 },
        { type: 'shout', caster: actor, radiusYards: 30, durationMs: 4000 },
        { type: 'attack', actor, target },
      ][kind],
    }))
  return fc.record({
    durationMs: fc.constant(DURATION_MS),
    seed: fc.nat(),
    actors: fc.tuple(...IDS.map((id) => actor.map((entry) => ({ ...entry, id })))),
    events: fc.array(event, { minLength: 12, maxLength: 16 }),
  })
}

/** Plays seeded random scenarios, and throws at the first step that is too long or passes through the map. */
export async function checkRandomSteps(level: Level, runs: number): Promise<{ steps: number }> {
  let steps = 0
  const property = fc.asyncProperty(
    scenarios(level),
    fc.constantFrom(...ARBITER_MODES),
    async (scenario, mode) => {
      const { records } = await play(level, scenario, { arbiter: { mode } })
      const positions = new Map<string, Vec3>()
      for (const record of records) {
        if (record.type !== 'spawn' && record.type !== 'position') continue
        const [from, to] = [positions.get(record.actor), toLocal(level.frame, record.position)]
        positions.set(record.actor, to)
        if (!from) continue

        steps++
        const { speedYardsPerSecond } = scenario.actors[IDS.indexOf(record.actor)]!
        const step = JSON.stringify(record)
        if (!(distance(from, to) <= speedYardsPerSecond * 0.05 + ROUNDING_YARDS))
          throw new Error(`Too fast: ${step}`)
        if (!level.collision.hasSight(raised(from, CHEST_YARDS), raised(to, CHEST_YARDS)))
          throw new Error(`Through a wall: ${step}`)
        if (!level.navmesh.nearest(to, { sideYards: 0.3, upDownYards: 1 }))
          throw new Error(`Off the ground: ${step}`)
      }
    },
  )
  await fc.assert(property, { seed: 1, numRuns: runs, endOnFailure: true })
  return { steps }
}
