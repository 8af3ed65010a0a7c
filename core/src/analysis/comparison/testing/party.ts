import { checkValue, valueOrThrow } from '../../../settings/index.ts'
import { scenarioFormat } from '../../../simulation/scenario/index.ts'
import { levelOf } from '../../../testing/index.ts'
import { inlineWorkers, TaskPool } from '../../tasks/index.ts'
import { bot, FIELD, npc } from '../../testing/play.ts'
import { COMPARISON_TASKS, type NamedScenario } from '../index.ts'

const level = await levelOf([FIELD])

export const poolOf = (size: number) =>
  new TaskPool<typeof COMPARISON_TASKS>(inlineWorkers(COMPARISON_TASKS, size), level)

export const named = (name: string, written: object): NamedScenario => ({
  name,
  file: `scenarios/${name}.json`,
  scenario: valueOrThrow(checkValue({ formatVersion: 1, ...written }, scenarioFormat.schema)),
})

/** Two bots fight a boss, and a void zone opens under one. */
export const FIGHT = named('fight', {
  durationMs: 7000,
  actors: [
    bot('tank', 5, 0, { class: 'warrior', role: 'tank' }),
    bot('healer', -7, 3, { class: 'priest', leader: 'tank' }),
    npc('boss', 8, 0, { class: 'deathKnight' }),
  ],
  events: [{ atMs: 4000, type: 'hazard', under: 'healer', radiusYards: 4, durationMs: 3000 }],
  expect: [
    { type: 'metric', metric: 'jitterEpisodes', atMost: 0 },
    { type: 'metric', metric: 'hazardMs', actor: 'healer', atMost: 2500 },
  ],
})

/** At one second, LOOT asks for a bot that QUEST is walking. No rule orders the two. */
export const ERRAND = named('errand', {
  durationMs: 4000,
  actors: [bot('idler', 0, 20), bot('walker', 0, 0)],
  events: [
    { atMs: 0, type: 'request', actor: 'walker', source: 'QUEST', point: [20, 0, 0] },
    { atMs: 1000, type: 'request', actor: 'walker', source: 'LOOT', point: [0, 0, 0] },
  ],
  expect: [{ type: 'reaches', actor: 'walker', position: [20, 0, 0] }],
})
