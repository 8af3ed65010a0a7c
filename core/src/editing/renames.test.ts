import { expect, test } from 'vitest'
import { followingEdits } from './renames.ts'

const project = {
  agents: [{ id: 'mud' }],
  areaVolumes: [{ id: 'mud', area: 'mud', agents: ['ogre', 'mud'] }],
  waivers: [{ agent: 'mud', subject: 'mud' }],
}
const pathsFor = (list) => followingEdits(project, list, 'mud', 'bog').map(({ path }) => path.join('.'))

test('only what refers to the renamed thing follows it, though others share its name', () => {
  expect(pathsFor('areas')).toEqual(['areaVolumes.0.area'])
  expect(pathsFor('agents')).toEqual(['areaVolumes.0.agents.1', 'waivers.0.agent'])
})
