import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { inlineBakers } from '../bake/tiles/index.ts'
import { ProjectFolder } from '../node/index.ts'
import { Pipeline } from '../pipeline/index.ts'
import { parseTuning } from '../runtime/tuning/index.ts'
import { editDocument, parseDocument, valueOrThrow } from '../settings/index.ts'
import { scenarioFormat } from '../simulation/scenario/index.ts'
import { toLocal } from '../space/index.ts'
import { PROJECT_FILE, projectFormat, scenarioName, TUNING_FILE } from './index.ts'

const folder = new ProjectFolder(fileURLToPath(new URL('fixtures/version-1', import.meta.url)))
const text = (await folder.documents())[PROJECT_FILE]
const open = (given) => valueOrThrow(parseDocument(given, PROJECT_FILE, projectFormat))

it('opens a version 1 project, and walks from its first map onto its second', async () => {
  const project = open(text)
  const pipeline = new Pipeline({ read: folder.read, bakers: inlineBakers })
  await pipeline.withLevel(project, {}, ({ frame, navmesh, doors, zones }) => {
    const [from, to] = [project.spawns[0], project.markers[0]].map(({ position }) => toLocal(frame, position))
    expect(navmesh.findPath(from, to).status).toBe('complete')
    expect([doors[0].id, zones[0].id]).toEqual(['gate', 'pen'])
  })
  await pipeline.dispose()
})

it.each([
  [['formatVersion'], 2, 'has formatVersion 2, and this Drover reads up to 1'],
  [['pieces', 0, 'width'], 2, 'Did you mean "widthYards"?'],
  [['routes', 0, 'to'], 'hiltop', 'Did you mean "hilltop"?'],
  [['doors', 1], open(text).doors[0], 'The id "gate" is used twice'],
])('refuses a wrong %j by name', (path, value, cause) => {
  expect(() => open(editDocument(text, path, value))).toThrow(cause)
})

it('opens a version 1 tuning with every value spelt out, and version 1 scenarios', async () => {
  const documents = await folder.documents()
  expect(parseTuning(documents[TUNING_FILE])).toMatchObject(JSON.parse(documents[TUNING_FILE]))
  const scenarios = Object.keys(documents).filter(scenarioName)
  expect(scenarios).toHaveLength(11)
  for (const path of scenarios)
    expect(parseDocument(documents[path], path, scenarioFormat), path).toMatchObject({ ok: true })
})
