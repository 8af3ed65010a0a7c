// A whole tick of the simulation against Detour's crowd, on the same navmesh.
// Bots come in parties of five. Three in four are on the march, and the fourth fights a monster.
import { Crowd, importNavMesh } from 'recast-navigation'
import { Baker, inlineBakers } from '@drover/core/internal/bake'
import { Collision } from '@drover/core/internal/collision'
import { buildGeometry } from '@drover/core/internal/geometry'
import { middleOf, NavMesh, writeDetourFile, type Level } from '@drover/core/internal/navmesh'
import { projectFormat } from '@drover/core/internal/project'
import { drawsFor } from '@drover/core/internal/random'
import { scenarioFormat } from '@drover/core/internal/scenario'
import { Simulation, TICK_MS } from '@drover/core/internal/simulation'
import { alongHeading, distance, toWorld, type Vec3 } from '@drover/core/internal/space'
import { CLASS_NAMES, defaultTuning } from '@drover/core/internal/tuning'
import { bestOf, type Figure } from './figure.ts'
import { terrain } from './terrain.ts'

const SIDE_YARDS = 500
const PARTY = 5
const TICKS = 160
/** The first rounds go on compiling, and on a shared machine a round's time can double. */
const ROUNDS = 6
/** Longer than anyone walks in the time. */
const MARCH_YARDS = 80

/** Collecting the last simulation would throw away the code that V8 had compiled for its objects. */
const latest: { simulation?: Simulation } = {}

interface Party {
  readonly members: readonly Vec3[]
  readonly goal: Vec3
  readonly monster: Vec3 | undefined
}

export async function benchCrowd(): Promise<Figure[]> {
  const level = await bakeLevel()
  const parties = placeParties(level, 5000 / PARTY)
  const first = (bots: number): Party[] => parties.slice(0, bots / PARTY)
  // As much to fetch from memory as one run of 5,000, so the difference is only the work of sharing a world.
  const tenths = Array.from({ length: 10 }, (_, tenth) =>
    parties.filter((_, party) => Math.floor(party / 100) === tenth),
  )
  const best = await bestOf(ROUNDS, {
    few: () => simulationMs(level, [first(500)]),
    ours: () => simulationMs(level, [first(1000)]),
    detours: () => crowdMs(level, first(1000)),
    many: () => simulationMs(level, [parties]),
    apart: () => simulationMs(level, tenths),
  })
  level.navmesh.dispose()
  level.collision.dispose()
  return [
    { name: 'A tick for each of 1,000 bots', value: best.ours / TICKS, unit: 'µs' },
    { name: "Detour's Crowd.update for each of 1,000 agents", value: best.detours / TICKS, unit: 'µs' },
    { name: "A tick against Detour's crowd", value: best.ours / best.detours, unit: '×', atMost: 1 },
    { name: '5,000 bots against 500', value: best.many / best.few, unit: '×', atMost: 12 },
    { name: '5,000 bots against ten runs of 500 that take turns', value: best.many / best.apart, unit: '×' },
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
  const navmesh = await NavMesh.create(bake!.data)
  const navmeshes = new Map([[bake!.agent.id, navmesh]])
  return { frame: geometry.frame, collision: await Collision.create(geometry), navmesh, navmeshes }
}

function placeParties({ navmesh }: Level, count: number): Party[] {
  const draw = drawsFor('crowd')
  const [ground] = navmesh.graph.islands().sort((a, b) => b.length - a.length)
  const anywhere = (): Vec3 =>
    navmesh.nearest(middleOf(ground![Math.floor(draw(0, ground!.length))]!))!.position
  return Array.from({ length: count }, (_, index) => {
    const start = anywhere()
    const near = (yards: number): Vec3 =>
      navmesh.castAlongGround(start, alongHeading(start, draw(0, 2 * Math.PI), yards)).point
    let goal = anywhere()
    while (Math.abs(distance(start, goal) - MARCH_YARDS) > 5) goal = anywhere()
    const members = Array.from({ length: PARTY }, () => near(3))
    return { members, goal, monster: index % 4 === 0 ? near(12) : undefined }
  })
}

function simulationMs(level: Level, runs: readonly (readonly Party[])[]): number {
  const simulations = runs.map((parties) => simulationOf(level, parties))
  latest.simulation = simulations[0]!
  return ticksMs(() => {
    for (const simulation of simulations) simulation.step()
  })
}

function simulationOf(level: Level, parties: readonly Party[]): Simulation {
  const at = (point: Vec3): Vec3 => toWorld(level.frame, point)
  const actors = parties.flatMap(({ members, goal, monster }, party) => [
    ...members.map((position, member) => ({
      id: `${party}.${member}`,
      kind: 'bot',
      class: CLASS_NAMES[(party * PARTY + member) % CLASS_NAMES.length],
      companions: false,
      position: at(position),
      ...(member > 0 ? { leader: `${party}.0` } : { quest: [at(goal)] }),
    })),
    ...(monster ? [{ id: `${party}.monster`, kind: 'npc', class: 'warrior', position: at(monster) }] : []),
  ])
  const fights = parties.flatMap(({ monster }, party) => (monster ? party : []))
  const events = [
    ...fights.map((party) => ({ atMs: 0, type: 'attack', actor: `${party}.monster`, target: `${party}.0` })),
    ...fights
      .slice(0, 4)
      .map((party) => ({ atMs: 4000, type: 'hazard', under: `${party}.1`, durationMs: 4000 })),
  ]
  const scenario = scenarioFormat.schema.parse({
    formatVersion: 1,
    durationMs: TICKS * TICK_MS,
    actors,
    events,
  })
  return new Simulation(level, defaultTuning, scenario)
}

/** Its agents have the same starts, with the library's default steering, and each heads for its party's goal. */
function crowdMs(level: Level, parties: readonly Party[]): number {
  const { navMesh } = importNavMesh(writeDetourFile(level.navmesh.data, level.frame))
  const crowd = new Crowd(navMesh, { maxAgents: parties.length * PARTY, maxAgentRadius: 0.6 })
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

/** In CPU time, which a busy machine disturbs less than the clock. */
function ticksMs(tick: () => void): number {
  const start = process.cpuUsage()
  for (let done = 0; done < TICKS; done++) tick()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}
