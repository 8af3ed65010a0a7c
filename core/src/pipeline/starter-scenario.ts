import { mainIsland } from '../analysis/hunt/index.ts'
import { middleOf, type Level } from '../runtime/navigation/index.ts'
import { formatDocument } from '../settings/index.ts'
import { scenarioFormat } from '../simulation/scenario/index.ts'
import { alongHeading, toShownWorld, type Vec3 } from '../space/index.ts'

const PARTY = [
  { id: 'tank', class: 'warrior', role: 'tank' },
  { id: 'healer', class: 'priest', role: 'healer', leader: 'tank' },
  { id: 'rogue', class: 'rogue', leader: 'tank' },
  { id: 'mage', class: 'mage', leader: 'tank' },
]
const APPROACH_YARDS = 14
const SPACING_YARDS = 2
const CANDIDATE_POLYGONS = 400
const BEARINGS = Array.from({ length: 8 }, (_, eighth) => (eighth * Math.PI) / 4)

/** The text of a scenario that shows every feature on any map: a small fight on its most open ground. */
export function starterScenario(level: Level): string {
  const { navmesh, frame } = level
  const boss = arenaOf(level)
  const toward = (from: Vec3, heading: number, yards: number): Vec3 =>
    navmesh.raycast(from, alongHeading(from, heading, yards)).point
  const heading = best(BEARINGS, (bearing) => roomAlong(level, boss, bearing))
  const camp = toward(boss, heading, APPROACH_YARDS)

  const party = PARTY.map(({ id, ...rest }, index) => {
    const position = index === 0 ? camp : toward(camp, heading + ((index - 2) * Math.PI) / 2, SPACING_YARDS)
    return { id, kind: 'bot', ...rest, position: toShownWorld(frame, position) }
  })
  return formatDocument({
    formatVersion: scenarioFormat.version,
    durationMs: 25_000,
    actors: [...party, { id: 'boss', kind: 'npc', class: 'warrior', position: toShownWorld(frame, boss) }],
    events: [
      { atMs: 0, type: 'attack', actor: 'boss', target: 'tank' },
      { atMs: 6000, type: 'hazard', under: 'healer', radiusYards: 4, durationMs: 8000 },
      { atMs: 12_000, type: 'shout', caster: 'boss', radiusYards: 10, durationMs: 6000 },
    ],
    expect: [],
  })
}

/** The most open spot of the main island. */
function arenaOf(level: Level): Vec3 {
  const spots = mainIsland(level.navmesh, level.collision)
    .slice(0, CANDIDATE_POLYGONS)
    .map((polygon) => level.navmesh.nearest(middleOf(polygon))?.position ?? middleOf(polygon))
  return best(spots, (spot) =>
    BEARINGS.reduce((sum, bearing) => sum + Math.sqrt(roomAlong(level, spot, bearing)), 0),
  )
}

function roomAlong({ navmesh }: Level, from: Vec3, heading: number): number {
  return navmesh.findWalk(from, navmesh.raycast(from, alongHeading(from, heading, 2 * APPROACH_YARDS)).point)
    .lengthYards
}

function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score)
  return items[scores.reduce((top, value, index) => (value > scores[top]! ? index : top), 0)]!
}
