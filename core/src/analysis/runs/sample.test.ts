import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { validate } from '../../bake/validation/index.ts'
import { projectFormat, scenarioName } from '../../project/index.ts'
import { tuningFormat } from '../../runtime/tuning/index.ts'
import { parseDocument, valueOrThrow } from '../../settings/index.ts'
import { occupantsOf, scenarioFormat } from '../../simulation/scenario/index.ts'
import { levelOf, readMapFile } from '../../testing/index.ts'
import { review } from '../review/testing/recordings.ts'
import { play } from '../testing/play.ts'
import { checkProject } from './index.ts'

async function open(sample) {
  const pathOf = (file) =>
    fileURLToPath(new URL(`../../../../resources/samples/${sample}/${file}`, import.meta.url))
  const files = [
    'drover.json',
    'tuning.json',
    ...readdirSync(pathOf('scenarios')).map((name) => `scenarios/${name}`),
  ]
  const documents = Object.fromEntries(files.map((file) => [file, readFileSync(pathOf(file), 'utf8')]))
  const load = (file, format) => valueOrThrow(parseDocument(documents[file], file, format))
  const project = load('drover.json', projectFormat)
  const level = await levelOf(await readMapFile(pathOf(project.maps[0].file)), project)
  const scenario = (name) => load(`scenarios/${name}.json`, scenarioFormat)
  return {
    project,
    level,
    geometry: level.geometry,
    tuning: load('tuning.json', tuningFormat),
    documents,
    scenario,
  }
}

const samples = {
  dungeon: await open('dungeon'),
  battleground: await open('battleground'),
  field: await open('field'),
}
const SEEDS = [1, 2, 3, 4, 5]

test.each(Object.keys(samples))('the %s passes its check, with nothing above a note', async (name) => {
  const { project, geometry, level, tuning, documents, scenario } = samples[name]
  const occupants = Object.keys(documents)
    .flatMap((file) => scenarioName(file) ?? [])
    .flatMap((each) => occupantsOf(each, scenario(each)))
  const findings = await validate(project, geometry, level, { tuning, occupants })
  const { suites } = await checkProject({ findings, level, tuning, documents })
  expect(suites.length).toBeGreaterThan(4)
  const faults = suites.flatMap(({ name, cases }) =>
    cases
      .filter(({ status }) => status !== 'passed' && status !== 'note')
      .map(({ message }) => `${name}: ${message}`),
  )
  expect(faults).toEqual([])
})

describe.each(['boss-fight', 'void-zone'])('%s', (name) => {
  const { level, tuning } = samples.dungeon
  const scenario = samples.dungeon.scenario(name)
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

test.each(SEEDS)('mage-kiting passes, and fails with 155 and 120 swapped (seed %i)', async (seed) => {
  const { level, tuning, scenario } = samples.field
  const priorities = { KITING: 120, COMBAT_MOVEMENT_STRATEGY: 155 }
  expect((await play(level, scenario('mage-kiting'), tuning, seed)).failures).toEqual([])
  const { failures } = await play(level, scenario('mage-kiting'), { ...tuning, priorities }, seed)
  expect(failures).toContainEqual(expect.stringContaining('inRangeMs of "ogre"'))
})

test.each([
  ['field', 'raid-of-40'],
  ['field', 'quest-and-loot'],
  ['battleground', 'shout'],
])('in the %s, %s is clean on many more seeds than a check runs', async (sample, name) => {
  const { level, tuning, scenario } = samples[sample]
  for (let seed = 9; seed <= 32; seed++) {
    const { failures, problems } = await play(level, scenario(name), tuning, seed)
    expect([seed, ...failures, ...problems]).toEqual([seed])
  }
})

test.each([
  ['dungeon', 'boss-fight'],
  ['battleground', 'corpse-run'],
  ['field', 'mage-kiting'],
])("the trace of the %s's %s gives that run's verdict, with the arbiter off", async (sample, name) => {
  const { level, scenario, tuning } = samples[sample]
  const unarbitrated = { ...tuning, arbiter: { ...tuning.arbiter, mode: 'off' } }
  const { text, problems, metrics } = await play(level, scenario(name), unarbitrated)
  const reviewed = await review(level, text, {}, unarbitrated)
  expect([reviewed.problems, reviewed.metrics]).toEqual([problems, metrics])
})
