import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { projectFormat } from '../project/index.ts'
import { scenarioFormat } from '../scenario/index.ts'
import { parseDocument, valueOrThrow } from '../settings/index.ts'
import { levelOf, readMapFile } from '../testing/index.ts'
import { checkRules, tuningFormat } from '../tuning/index.ts'
import { play } from './testing/play.ts'

const pathOf = (file) => fileURLToPath(new URL(`../../../resources/samples/dungeon/${file}`, import.meta.url))
const load = (file, format) => valueOrThrow(parseDocument(readFileSync(pathOf(file), 'utf8'), file, format))

const project = load('drover.json', projectFormat)
const tuning = load('tuning.json', tuningFormat)
const level = await levelOf(await readMapFile(pathOf(project.maps[0].file)), project)
const SEEDS = [1, 2, 3, 4, 5]

test("the sample's tuning breaks no rule", () => {
  expect(checkRules(tuning).map(({ severity }) => severity)).toEqual(['note'])
})

describe.each(['boss-fight', 'void-zone'])('%s', (name) => {
  const scenario = load(`scenarios/${name}.json`, scenarioFormat)
  const hazard = scenario.events.find(({ type }) => type === 'hazard')

  test.each(SEEDS)(
    'under enforce the party fights in range without jitter, and the healer leaves the void zone at once (seed %i)',
    async (seed) => {
      const { failures, metrics } = await play(level, scenario, tuning, seed)
      expect(failures).toEqual([])
      expect(metrics.total.jitterEpisodes).toBe(0)
      expect(metrics.actors.healer.hazardReactionMs).toBeLessThanOrEqual(100)
      for (const id of ['tank', 'hunter', 'healer', 'rogue', 'mage']) {
        expect(metrics.actors[id].inRangeMs).toBeGreaterThan(scenario.durationMs / 2)
      }
    },
  )

  test.each(SEEDS)('under off it jitters (seed %i)', async (seed) => {
    const { metrics } = await play(level, scenario, { ...tuning, arbiter: { mode: 'off' } }, seed)
    expect(metrics.total.jitterEpisodes).toBeGreaterThanOrEqual(4)
  })

  test.each(SEEDS)(
    'with 240 and 120 swapped, the healer is kept in the void zone (seed %i)',
    async (seed) => {
      const priorities = { BOSS_MECHANIC: 120, COMBAT_MOVEMENT_STRATEGY: 240 }
      const { failures, metrics } = await play(level, scenario, { ...tuning, priorities }, seed)
      expect(failures).toContainEqual(expect.stringContaining('hazardMs of "healer"'))
      expect(metrics.actors.healer.hazardMs).toBeGreaterThan(hazard.durationMs / 2)
    },
  )
})
