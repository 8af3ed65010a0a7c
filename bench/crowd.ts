// A whole tick of a crowd, through the public entry, against Detour's crowd on the same navmesh.
// Bots come in parties of five. Three in four are on the march, and the fourth fights a monster.
import { Crowd as DetourCrowd, importNavMesh } from 'recast-navigation'
import { defaultTuning } from '@drover/core'
import { Crowd, loadLevel, TICK_MS, type Level } from '@drover/core/crowd'
import { runScenario } from '@drover/core/internal/analysis/runs'
import { buildGeometry } from '@drover/core/internal/bake/geometry'
import { Baker, inlineBakers } from '@drover/core/internal/bake/tiles'
import { projectFormat } from '@drover/core/internal/project'
import { drawsFor } from '@drover/core/internal/random'
import { markupOf, middleOf, writeDetourFile, writeLevelFile } from '@drover/core/internal/runtime/navigation'
import { CLASS_NAMES } from '@drover/core/internal/runtime/tuning'
import { scenarioFormat } from '@drover/core/internal/simulation/scenario'
import { alongHeading, distance, type Vec3 } from '@drover/core/internal/space'
import { bestOf, type Figure } from './figure.ts'
import { terrain } from './terrain.ts'

const SIDE_YARDS = 500
const PARTY = 5
const TICKS = 160
/** The first rounds go on compiling, and on a shared machine a round's time can double. */
const ROUNDS = 6
const HAZARDS_AT_MS = 4000
/** Longer than anyone walks in the time. */
const MARCH_YARDS = 80

/** Collecting the last crowd would throw away the code that V8 had compiled for its objects. */
const latest: { crowd?: Crowd } = {}

interface Party {
  readonly members: readonly Vec3[]
  readonly goal: Vec3
  readonly monster: Vec3 | undefined
}

export async function benchCrowd(): Promise<Figure[]> {
  const level = await bakeLevel()
  const parties = placeParties(level, 5000 / PARTY)
  const first = (bots: number): Party[] => parties.slice(0, bots / PARTY)
  const best = await bestOf(ROUNDS, {
    few: () => crowdMs(level, first(500)),
    fewDetours: () => detourMs(level, first(500)),
    many: () => crowdMs(level, parties),
    manyDetours: () => detourMs(level, parties),
  })
  const feared = await bestOf(3, {
    few: () => fearedMs(level, first(500)),
    many: () => fearedMs(level, parties),
  })
  level.dispose()
  const figuresAt = (bots: number, ours: number, detours: number): Figure[] => [
    { name: `A tick for each of ${bots} bots`, value: (1000 * ours) / TICKS / bots, unit: 'µs' },
    {
      name: `Detour's Crowd.update for each of ${bots} agents`,
      value: (1000 * detours) / TICKS / bots,
      unit: 'µs',
    },
    { name: `A tick against Detour's crowd, at ${bots}`, value: ours / detours, unit: '×', atMost: 0.8 },
  ]
  return [
    ...figuresAt(500, best.few, best.fewDetours),
    ...figuresAt(5000, best.many, best.manyDetours),
    { name: 'A judged run of 5000 feared bots, against 500', value: feared.many / feared.few, unit: '×' },
  ]
}

async function bakeLevel(): Promise<Level> {
  const project = projectFormat.schema.parse({
    formatVersion: 1,
    world: { worldUnitsPerYard: 1 },
    maps: [{ file: 'maps/terrain.obj' }],
    bake: { gridOrigin: [0, 0, 0] },
  })
  const geometry = buildGeometry(project, [{ entry: project.maps[0]!, mesh: terrain(SIDE_YARDS) }])
  const [bake] = await new Baker(inlineBakers).bake(project, geometry)
  const file = writeLevelFile({
    frame: geometry.frame,
    markup: markupOf(project),
    hasApproximateSight: false,
    triangles: geometry,
    navmeshes: [[bake!.agent.id, bake!.data]],
  })
  return loadLevel(file, { physics: false })
}

function placeParties({ navmesh }: Level, count: number): Party[] {
  const draw = drawsFor('crowd')
  const [ground] = navmesh.graph.islands().sort((a, b) => b.length - a.length)
  const anywhere = (): Vec3 =>
    navmesh.nearest(middleOf(ground![Math.floor(draw(0, ground!.length))]!))!.position
  return Array.from({ length: count }, (_, index) => {
    const start = anywhere()
    const near = (yards: number): Vec3 =>
      navmesh.raycast(start, alongHeading(start, draw(0, 2 * Math.PI), yards)).point
    let goal = anywhere()
    while (Math.abs(distance(start, goal) - MARCH_YARDS) > 5) goal = anywhere()
    const members = Array.from({ length: PARTY }, () => near(3))
    return { members, goal, monster: index % 4 === 0 ? near(12) : undefined }
  })
}

function crowdMs(level: Level, parties: readonly Party[]): number {
  const crowd = (latest.crowd = new Crowd({ level, tuning: defaultTuning }))
  parties.forEach(({ members, goal, monster }, party) => {
    members.forEach((position, member) =>
      crowd.add({
        id: `${party}.${member}`,
        kind: 'bot',
        class: CLASS_NAMES[(party * PARTY + member) % CLASS_NAMES.length],
        companions: false,
        position,
        ...(member > 0 ? { leader: `${party}.0` } : { quest: [goal] }),
      }),
    )
    if (monster) crowd.add({ id: `${party}.monster`, kind: 'npc', class: 'warrior', position: monster })
  })
  const fights = parties.flatMap(({ monster }, party) => (monster ? party : []))
  for (const party of fights) crowd.apply({ type: 'attack', actor: `${party}.monster`, target: `${party}.0` })
  return ticksMs(() => {
    for (const party of crowd.nowMs === HAZARDS_AT_MS ? fights.slice(0, 4) : [])
      crowd.apply({ type: 'hazard', under: `${party}.1`, durationMs: 4000 })
    crowd.step(TICK_MS)
  })
}

/** All that `drover simulate` does without `--trace`: the run, its hash, its metrics and its problems. */
async function fearedMs(level: Level, parties: readonly Party[]): Promise<number> {
  const actors = parties.flatMap(({ members }, party) =>
    members.map((position, member) => ({ id: `${party}.${member}`, kind: 'bot', position })),
  )
  const durationMs = TICKS * TICK_MS
  const events = actors.map(({ id }) => ({ atMs: 0, type: 'aura', aura: 'fear', target: id, durationMs }))
  const scenario = scenarioFormat.schema.parse({ formatVersion: 1, durationMs, actors, events })
  const start = process.cpuUsage()
  await runScenario(level, defaultTuning, scenario)
  return cpuMsSince(start)
}

/** Its agents have the same starts, with the library's default steering, and each heads for its party's goal. */
function detourMs(level: Level, parties: readonly Party[]): number {
  const { navMesh } = importNavMesh(writeDetourFile(level.navmesh.data, level.frame))
  const crowd = new DetourCrowd(navMesh, { maxAgents: parties.length * PARTY, maxAgentRadius: 0.6 })
  const vector = ([x, y, z]: Vec3) => ({ x, y, z })
  for (const { members, goal, monster } of parties) {
    for (const position of members) {
      const agent = crowd.addAgent(vector(position), { radius: 0.5, height: 2, maxSpeed: 7 })
      agent.requestMoveTarget(vector(monster ?? goal))
    }
  }
  const ms = ticksMs(() => crowd.update(TICK_MS / 1000))
  crowd.destroy()
  navMesh.destroy()
  return ms
}

function ticksMs(tick: () => void): number {
  const start = process.cpuUsage()
  for (let done = 0; done < TICKS; done++) tick()
  return cpuMsSince(start)
}

/** A busy machine disturbs CPU time less than the clock. */
function cpuMsSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}
