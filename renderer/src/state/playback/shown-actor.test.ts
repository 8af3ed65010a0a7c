import { laneOf } from '@drover/core/internal/analysis/explanation'
import { recordScenario } from '@drover/core/internal/analysis/runs'
import { defaultTuning } from '@drover/core/internal/runtime/tuning'
import { scenarioFormat } from '@drover/core/internal/simulation/scenario'
import { box, levelOf } from '@drover/core/internal/testing'
import { expect, test } from 'vitest'
import { shownActorAt } from './shown-actor.ts'

test('at the very tick of each change, an actor has the source and control that its lane starts there', async () => {
  const scenario = scenarioFormat.schema.parse({
    formatVersion: 1,
    durationMs: 4000,
    actors: [
      { id: 'bot', kind: 'bot', class: 'warrior', position: [20, 0, 20], quest: [[55, 0, 55]] },
      { id: 'boss', kind: 'npc', position: [22, 0, 26] },
    ],
    events: [{ atMs: 1000, type: 'shout', caster: 'boss', radiusYards: 20, durationMs: 1000 }],
  })
  const run = await recordScenario(await levelOf([box([0, -1, 0], [60, 0, 60])]), defaultTuning, scenario)
  const { recording } = run
  const { timesMs, items } = laneOf(run, 0).stints
  expect(items.length).toBeGreaterThan(2)
  expect(
    timesMs.map((atMs) => shownActorAt(recording, recording.actors[0], atMs / recording.tickMs)),
  ).toMatchObject(items)
  expect(shownActorAt(recording, recording.actors[0], recording.frameCount - 1)).toBeDefined()
})
