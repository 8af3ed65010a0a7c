import { expect, it } from 'vitest'
import { isProjectFile } from './index.ts'

const project = {
  maps: [{ file: 'maps/keep.obj' }],
  navmesh: { file: 'navmesh/001.mmap', tiles: ['0013232.mmtile'] },
}

it.each([
  ['tuning.json', true],
  ['maps/keep.obj', true],
  ['scenarios/new.json', true],
  ['variants/calm.json', true],
  ['navmesh/001.mmap', true],
  ['navmesh/0013232.mmtile', true],
  ['game/tuning.json', false],
  ['navmesh/exported.bin', false],
])("takes %s for the project's own: %s", (path, isOwn) => {
  expect(isProjectFile(project, path)).toBe(isOwn)
})
