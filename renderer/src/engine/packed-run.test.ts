import { recordScenario } from '@drover/core/internal/analysis/runs'
import { defaultTuning } from '@drover/core/internal/runtime/tuning'
import { scenarioFormat } from '@drover/core/internal/simulation/scenario'
import { box, levelOf } from '@drover/core/internal/testing'
import { expect, test } from 'vitest'
import { packRun, unpackRun } from './packed-run.ts'

test('a run crosses threads whole, with all its columns in one buffer', async () => {
  const scenario = scenarioFormat.schema.parse({
    formatVersion: 1,
    durationMs: 1100,
    actors: [{ id: 'bot', kind: 'bot', class: 'mage', count: 3, position: [9, 0, 9], quest: [[25, 0, 25]] }],
  })
  const run = await recordScenario(await levelOf([box([0, -1, 0], [30, 0, 30])]), defaultTuning, scenario)
  const packed = packRun(run)
  const arrived = unpackRun(structuredClone(packed, { transfer: [packed.buffer] }))

  expect(run.statistics['bot-1'].recent).not.toEqual([])
  expect(arrived).toEqual({ ...run, buffer: expect.any(ArrayBuffer) })
  expect(arrived.decisions.actors[2].numbers.buffer).toBe(arrived.recording.actors[0].positions.buffer)
})
