import { expect, it } from 'vitest'
import { drawsFor } from '../../random/index.ts'
import { box, levelOf } from '../../testing/index.ts'
import { checkPatches, validate, Validator } from './index.ts'

const spawns = [{ id: 'start', position: [3, 0, 3] }]
const ground = [box([0, -1, 0], [150, 0, 38]), box([150, -9, 0], [160, -8, 38])]
const wall = (x, gap) => [box([x, 0, 0], [x + 1, 5, 10]), box([x, 0, 10 + gap], [x + 1, 5, 30])]

/** Workers that answer out of turn, and count the patches that they scan. */
function counting(size = 1) {
  const count = { scans: 0, jobs: 0 }
  const draw = drawsFor(`delays ${size}`)
  async function check(jobs) {
    count.jobs += jobs.length
    count.scans += jobs.filter(({ topic }) => topic === 'scan').length
    await new Promise((resolve) => setTimeout(resolve, draw(0, 4)))
    return checkPatches(structuredClone(jobs))
  }
  return { count, checkers: { size, spawn: () => ({ check, terminate() {} }) } }
}

it('finds the same on any number of workers', async () => {
  const level = await levelOf([...ground, ...wall(30, 1.3), ...wall(90, 1)], { spawns })
  const alone = await validate(level.project, level.geometry, level)
  expect(alone.map(({ code }) => code)).toEqual(['missing-navmesh', 'island', 'narrow-gap'])
  expect(await new Validator(counting(3).checkers).validate(level)).toEqual(alone)
})

it('finds after each edit what a fresh validation does, and scans only the ground round the edit', async () => {
  const { count, checkers } = counting()
  const validator = new Validator(checkers)
  const outline = [
    [28, 0, 8],
    [28, 0, 14],
    [33, 0, 14],
    [33, 0, 8],
  ]
  const blocked = {
    areas: [{ id: 'no', walkable: false }],
    areaVolumes: [{ id: 'shut', area: 'no', outline }],
  }
  const edits = [
    [[], {}],
    [wall(30, 1.3), {}],
    [wall(30, 1.3), blocked],
    [wall(30, 1), {}],
    [wall(30, 1), { links: [{ id: 'down', from: [149, 0, 8], to: [153, -8, 8], twoWay: false }] }],
  ]
  const seen = new Set()
  let whole
  for (const [solids, settings] of edits) {
    const level = await levelOf([...ground, ...solids], { spawns, ...settings })
    count.scans = 0
    const findings = await validator.validate(level)
    expect(findings).toEqual(await validate(level.project, level.geometry, level))
    expect(count.scans).toBeLessThanOrEqual(whole ? whole / 2 : Infinity)
    whole ??= count.scans
    seen.add(findings.map(({ code }) => code).join())
  }
  expect(seen.size).toBe(4)
})

it('asks the workers nothing in a later run, and mends a cache that is damaged', async () => {
  const level = await levelOf([...ground, ...wall(30, 1.3)], { spawns })
  let stored
  const store = { load: async () => stored, save: async (bytes) => void (stored = bytes) }
  async function run() {
    const { count, checkers } = counting()
    const validator = new Validator(checkers, store)
    const findings = await validator.validate(level)
    await validator.dispose()
    return { findings, jobs: count.jobs }
  }
  const { findings } = await run()
  expect(await run()).toEqual({ findings, jobs: 0 })
  stored[50] ^= 1
  expect(await run()).toEqual({ findings, jobs: 1 })
})
