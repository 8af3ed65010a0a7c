import { drawsFor } from '../../../random/index.ts'
import { MAX_SEED, TICK_MS, type ActorEntry } from '../../../runtime/commands/index.ts'
import type { Level } from '../../../runtime/navigation/index.ts'
import type { Tuning } from '../../../runtime/tuning/index.ts'
import { scenarioFormat } from '../../../simulation/scenario/index.ts'
import { distance, headingBetween, toLocal, type Vec3 } from '../../../space/index.ts'
import type { Pair } from '../ground/coverage.ts'
import type { Place } from '../ground/ground.ts'
import type { Draft } from './draft.ts'
import { Stage, type Setting } from './stage.ts'
import { anyTwist, errandSource, provoke, swingDoors } from './twists.ts'

/** All that decides one encounter. */
export interface Aim {
  readonly seed: number
  readonly run: number
  /** The sources to set against each other. */
  readonly pair: Pair | undefined
  /** A place to invent one at, or one of the project's scenarios to vary. */
  readonly basis: { readonly place: Place; readonly cellYards: number } | { readonly model: Draft }
}

const DURATION_MS = 30_000
const LONGEST_VARIATION_MS = 60_000
/** What starts later than this share of a run has no time to go wrong. */
const LAST_TWIST_SHARE = 0.7

/** An encounter that could happen in this game. */
export function composeEncounter(level: Level, tuning: Tuning, aim: Aim): Draft {
  const draw = drawsFor(aim.seed, 'encounter', aim.run)
  const dice = { level, tuning, draw }
  const { basis } = aim
  const stage =
    'model' in basis ? variationOf(basis.model, dice) : inventionAt(basis.place, basis.cellYards, dice)
  const { draft } = stage
  const bots = draft.actors.filter((each) => each.kind === 'bot' && each.class && !each.count)
  const sometime = (): number => stage.ms(1000, draft.durationMs * LAST_TWIST_SHARE)

  if (bots.length > 0) {
    const [bot, atMs] = [stage.pick(bots), sometime()]
    for (const source of aim.pair ?? []) provoke(stage, source, bot, atMs + stage.ms(0, 800))
    for (let left = stage.whole(1, ('model' in basis) ? 2 : 4); left > 0; left--)
      anyTwist(stage, stage.pick(bots), sometime())
    swingDoors(stage, bot, stage.ms(0, draft.durationMs * LAST_TWIST_SHARE))
  }
  return {
    formatVersion: scenarioFormat.version,
    durationMs: draft.durationMs,
    seed: stage.whole(0, MAX_SEED),
    actors: draft.actors,
    events: draft.events.toSorted((a, b) => a.atMs - b.atMs),
  }
}

type Dice = Omit<Setting, 'agent' | 'centre'>

const blank = (durationMs: number): Draft => ({
  formatVersion: scenarioFormat.version,
  durationMs,
  actors: [],
  events: [],
})

/** A party walks through a place, where a monster may wait, or another party come the other way. */
function inventionAt({ agent, position, feature }: Place, cellYards: number, dice: Dice): Stage {
  const scout = new Stage(blank(0), { ...dice, agent, centre: position })
  const leap = feature === 'ledge' ? leapNear(scout, cellYards) : undefined
  const centre = scout.near(leap?.[1] ?? position, 0, feature ? 1 : cellYards / 2)
  const stage = new Stage(blank(DURATION_MS), { ...dice, agent, centre })

  const camp = leap ? stage.near(leap[0]!, 2, 12) : stage.near(centre, 6, 28)
  const beyond = stage.near(centre, 4, 16, headingBetween(camp, centre))
  const isCrossing = stage.chance(feature === 'doorway' ? 0.4 : 0.05)
  const hasMonster = !isCrossing && stage.chance(0.7)
  addParty(stage, camp, hasMonster ? centre : beyond, stage.whole(2, isCrossing ? 6 : 5))
  if (isCrossing) addParty(stage, beyond, camp, stage.whole(1, 6))
  if (hasMonster) stage.addMonster(stage.near(centre, 0, 3))
  return stage
}

/** Half of the time, the two ends of a link that starts or ends here, so that a party has to cross it. */
function leapNear(stage: Stage, yards: number): readonly Vec3[] | undefined {
  const { navmesh, centre } = stage
  const links = (navmesh.hasLinks ? navmesh.graph.polygons : []).filter(
    ({ isLink, corners }) => isLink && corners.some((end) => distance(end, centre) < yards),
  )
  if (links.length === 0 || stage.chance(0.5)) return undefined
  return stage.pick(links).corners.map((end) => navmesh.nearest(end)?.position ?? centre)
}

function addParty(stage: Stage, camp: Vec3, goal: Vec3, size: number): void {
  const leader = stage.chance(0.25)
    ? stage.add('player', camp, { kind: 'player' })
    : stage.add('leader', camp, { kind: 'bot', ...stage.casting((_, role) => role === 'tank') })
  for (let members = 1; members < size; members++) {
    const casting = stage.casting()
    stage.add('follower', stage.near(camp, 1.5, 5), { kind: 'bot', ...casting, leader: leader.id })
  }
  const walk = { actor: leader.id, source: errandSource(stage), point: stage.world(goal) }
  stage.at(stage.ms(0, 1500), { type: 'request', ...walk })
}

/** The same story, with its actors a little aside, some of another class, and its events sooner or later. */
function variationOf(model: Draft, dice: Dice): Stage {
  const { level, draw } = dice
  const actors = model.actors.map((actor): ActorEntry => ({ ...actor }))
  const agentOf = ({ agent }: ActorEntry): string => agent ?? level.markup.agents[0]!.id
  const stageRound = (actor: ActorEntry, draft: Draft): Stage =>
    new Stage(draft, { ...dice, agent: agentOf(actor), centre: toLocal(level.frame, actor.position) })

  // A group needs room, which it has where its author put it.
  for (const actor of actors.filter(({ count }) => count === undefined)) {
    const stage = stageRound(actor, blank(0))
    actor.position = stage.world(stage.near(stage.startOf(actor), 0, 4))
    if (actor.kind === 'bot' && actor.class && stage.chance(0.25)) Object.assign(actor, stage.casting())
  }
  const draft = { ...blank(Math.min(model.durationMs, LONGEST_VARIATION_MS)), actors }
  const stage = stageRound(actors[Math.floor(draw(0, actors.length))]!, draft)
  // One pace for all, so that they keep their order.
  const pace = draw(0.75, 1.25)
  for (const { atMs, ...command } of model.events)
    stage.at(Math.round((atMs * pace) / TICK_MS) * TICK_MS, command)
  return stage
}
