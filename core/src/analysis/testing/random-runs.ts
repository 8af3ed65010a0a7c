import fc from 'fast-check'
import { middleOf, type Level } from '../../runtime/navigation/index.ts'
import { ARBITER_MODES, CLASS_NAMES, defaultTuning } from '../../runtime/tuning/index.ts'
import { distance, groundDistance, raised, toLocal, toWorld, type Vec3 } from '../../space/index.ts'
import { play } from './play.ts'

const IDS = ['a', 'b', 'c', 'd', 'e']
const DURATION_MS = 15_000
/** A trace rounds its positions. */
const ROUNDING_YARDS = 0.001
/** Above any step that the agent climbs, and under any ceiling that it fits. */
const CHEST_YARDS = 1.4

/** The bots start together and follow the first actor, so that they have to keep clear of one another. */
function asParty<Entry extends { kind: string; position: Vec3 }>(actors: Entry[]): Entry[] {
  return actors.map((actor, index) =>
    index > 0 && actor.kind === 'bot' ? { ...actor, position: actors[0]!.position, leader: IDS[0] } : actor,
  )
}

export function scenarios(level: Level) {
  const point = fc.constantFrom(
    ...level.navmesh.graph.polygons.map((polygon) => toWorld(level.frame, middleOf(polygon))),
  )
  const pair = fc.shuffledSubarray(IDS, { minLength: 2, maxLength: 2 })
  const actor = fc.record({
    kind: fc.constantFrom('bot', 'bot', 'bot', 'npc', 'npc', 'summon', 'player', 'totem'),
    position: point,
    class: fc.constantFrom(...CLASS_NAMES),
    speedYardsPerSecond: fc.integer({ min: 3, max: 12 }),
  })
  const event = fc
    .tuple(fc.nat(DURATION_MS / 2), pair, point, fc.nat(10))
    .map(([atMs, [actor, target], goal, kind]) => ({
      atMs,
      ...[
        { type: 'request', actor, source: 'QUEST', point: goal },
        { type: 'request', actor, source: 'FORMATION', follow: { target } },
        { type: 'aura', aura: 'fear', target, caster: actor, durationMs: 6000 },
        { type: 'hazard', under: actor, durationMs: 4000 },
        { type: 'shout', caster: actor, radiusYards: 30, durationMs: 4000 },
        { type: 'attack', actor, target },
        { type: 'attack', actor, target },
        { type: 'pull', actor, target },
        { type: 'damage', target, percent: 75 },
        { type: 'cast', caster: actor, durationMs: 2000 },
        { type: 'obstacle', position: goal, durationMs: 5000 },
      ][kind],
    }))
  return fc.record({
    durationMs: fc.constant(DURATION_MS),
    seed: fc.nat(),
    actors: fc.tuple(...IDS.map((id) => actor.map((entry) => ({ ...entry, id })))).map(asParty),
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
        const { kind, speedYardsPerSecond } = scenario.actors[IDS.indexOf(record.actor[0]!)]!
        const isPlayer = kind === 'player'
        const fault = faultOf(level, { from, to, by: record.by, isPlayer, speedYardsPerSecond })
        if (fault)
          throw new Error(`${fault}: ${kind} from ${from.join()} to ${to.join()}: ${JSON.stringify(record)}`)
      }
    },
  )
  await fc.assert(property, { seed: 1, numRuns: runs, endOnFailure: true })
  return { steps }
}

interface Step {
  readonly from: Vec3
  readonly to: Vec3
  readonly by: string | undefined
  readonly isPlayer: boolean
  readonly speedYardsPerSecond: number
}

function faultOf({ collision, navmesh }: Level, { from, to, by, isPlayer, speedYardsPerSecond }: Step) {
  if (!to.every(Number.isFinite)) return 'Not a number'
  const factor = by === 'catch-up' ? defaultTuning.actors.catchUpFactor : 1
  const isExempt = by === 'dash' || by === 'pull' || by === 'relocation'
  // Gravity and steps add to a player's speed only up and down.
  const yards = isPlayer ? groundDistance(from, to) : distance(from, to)
  if (!isExempt && yards > speedYardsPerSecond * factor * 0.05 + ROUNDING_YARDS) return 'Too fast'
  // A pull follows the ground, over a rise that the straight line would cut.
  const isClear =
    by === 'pull'
      ? groundDistance(navmesh.raycast(from, to).point, to) < 0.3
      : by === 'relocation' || collision.hasSight(raised(from, CHEST_YARDS), raised(to, CHEST_YARDS))
  if (!isClear) return 'Through a wall'
  // A player stands on the map itself, which reaches past the navmesh by the agent's radius.
  const isGrounded = navmesh.nearest(to, { sideYards: isPlayer ? 1.5 : 0.3, upDownYards: isPlayer ? 1.5 : 1 })
  return isGrounded || by === 'air' ? undefined : 'Off the ground'
}
