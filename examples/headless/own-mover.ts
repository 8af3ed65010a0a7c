// The layer under the crowd, for a game with a mover of its own.
// A healer sets out on a quest, is feared by a boss on the way, and takes the quest up again.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { FearPlanner, MovementController, parseTuning, TraceRecorder, type Vec3 } from '@drover/core'
import { loadNavMesh } from '@drover/core/navmesh'
import { distance, Walker } from './walker.js'

// The world of drover.json, and places in the dungeon sample.
const WORLD = { worldUnitsPerYard: 1, axes: 'y-up' } as const
const START: Vec3 = [-10, 0, 0]
const BOSS: Vec3 = [8, 0, 0]
const QUEST: Vec3 = [34, 4, 0]
const TICK_MS = 50
const FEAR = { atMs: 2000, durationMs: 8000 }
const GIVE_UP_MS = 60_000

const folder = process.argv[2]
const tuning = parseTuning(readFileSync(join(folder, 'drover-tuning.json'), 'utf8'))
const navmesh = await loadNavMesh(readFileSync(join(folder, 'navmesh.bin')), WORLD)

let nowMs = 0
const log = (text: string): void => console.log(`${(nowMs / 1000).toFixed(2).padStart(6)} s  ${text}`)
const walker = new Walker(navmesh.nearest(START)!, navmesh, new Map([['boss', BOSS]]))
// A real game casts this ray in its own physics, so that nobody flees through a door.
const adapters = navmesh.fearAdapters({ firstHit: () => undefined })
const healer = new MovementController({
  actorId: 'healer',
  tuning,
  worldUnitsPerYard: WORLD.worldUnitsPerYard,
  now: () => nowMs,
  mover: walker,
  fear: new FearPlanner({ ...WORLD, tuning, seed: 1, adapters }),
  onFlee: ({ band, outcome, drawnYards }) =>
    log(`flee, ${band} band, ${drawnYards.toFixed(1)} yd: ${outcome}`),
})

const recorder = new TraceRecorder()
let fledYards = 0
let lastOutcome = ''
for (; distance(walker.position(), QUEST) > WORLD.worldUnitsPerYard; nowMs += TICK_MS) {
  if (nowMs > GIVE_UP_MS) throw new Error('The healer never reached the quest.')
  if (nowMs === FEAR.atMs) healer.applyAura({ kind: 'fear', casterId: 'boss', durationMs: FEAR.durationMs })

  // Every system asks, as often as it likes. The arbiter decides.
  if (nowMs % 500 === 0) {
    const { outcome } = healer.arbiter.request({ source: 'QUEST', goal: { kind: 'point', point: QUEST } })
    if (outcome !== lastOutcome) log(`QUEST: ${(lastOutcome = outcome)}`)
  }

  const before = walker.position()
  healer.update()
  walker.step(healer.speedYardsPerSecond * WORLD.worldUnitsPerYard * (TICK_MS / 1000))
  if (healer.control === 'fear') fledYards += distance(before, walker.position()) / WORLD.worldUnitsPerYard

  recorder.record({
    type: 'position',
    atMs: nowMs,
    actor: 'healer',
    position: walker.position(),
    goal: healer.arbiter.currentSource ? QUEST : undefined,
    source: healer.arbiter.currentSource,
    control: healer.control,
  })

  const ground = navmesh.nearest(walker.position())
  if (!ground || distance(ground, walker.position()) > WORLD.worldUnitsPerYard / 2)
    throw new Error('The healer left the navmesh.')
}
log(`arrived, after fleeing ${fledYards.toFixed(1)} yd`)
writeFileSync('own-mover.jsonl', recorder.text())
navmesh.dispose()
