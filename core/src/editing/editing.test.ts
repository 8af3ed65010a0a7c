import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { projectFormat } from '../project/index.ts'
import { applyEdits, parseDocument, valueOrThrow } from '../settings/index.ts'
import * as editing from './index.ts'

const TEXT = readFileSync(new URL('../project/fixtures/version-1/drover.json', import.meta.url), 'utf8')
const open = (text) => valueOrThrow(parseDocument(text, 'drover.json', projectFormat))
const project = open(TEXT)
const after = (edits) => open(applyEdits(TEXT, edits))
const first = (list) => ({ list, index: 0 })

it('keeps the project valid through any run of edits', () => {
  const corners = (now) => editing.rectangleBetween(now, [0, 0, 0], [3, 1, 3])
  const actions = [
    (now, items) => editing.moveItems(now, items, [1 / 3, 0, 2]),
    (now, items) => editing.turnItems(now, items, -200),
    (now, items) => editing.resizeItems(now, items, { width: 1000, height: 0.001, depth: 1 }),
    (now, items) => editing.duplicateItems(now, items).edits,
    (now) => editing.addPiece(now, 'ramp', [1, 2, 3]).edits,
    (now) => editing.addDoor(now, [1, 2, 3]).edits,
    (now) => editing.addAreaVolume(now, corners(now), 'lava').edits,
    (now) => editing.addOverride(now, corners(now)).edits,
    (now) => editing.addZone(now, 'keep-out', corners(now)).edits,
    (now) => editing.addLink(now, [0, 0, 0], [1, 0, 0]).edits,
    (now) => editing.addRoute(now, now.spawns[0]?.id ?? [0, 0, 0], [1, 0, 0]).edits,
    (now) =>
      editing.addSpots(now, 'markers', [{ id: 'start', position: [0, 0, 0] }, { position: [1, 0, 0] }]).edits,
    (now) => editing.setBakeBounds(now, [5, 0, 5], [0, 5, 0]).edits,
  ]
  const steps = fc.array(fc.tuple(fc.constantFrom(...actions), fc.array(fc.nat(), { maxLength: 5 })), {
    maxLength: 10,
  })
  const property = fc.property(steps, (run) => {
    const text = run.reduce((before, [action, picks]) => {
      const now = open(before)
      const items = editing.itemsOf(now)
      return applyEdits(
        before,
        action(
          now,
          picks.flatMap((pick) => items[pick % items.length] ?? []),
        ),
      )
    }, TEXT)
    expect(() => open(text)).not.toThrow()
    expect(text).toContain('// Uses every key')
  })
  fc.assert(property, { seed: 2, numRuns: 80 })
})

it('turns items about a pivot, counter-clockwise from above in any world', () => {
  const turned = (axes) =>
    editing.turnItems({ ...project, world: { worldUnitsPerYard: 1, axes } }, [first('doors')], 90, [0, 0, 0])
  expect(after(turned('y-up')).doors[0]).toMatchObject({ position: [0, 0, -5], turnDegrees: 180 })
  expect(after(turned('z-up')).doors[0].position).toEqual([0, 5, 0])
  expect(after(turned('wow')).doors[0].position).toEqual([0, 5, 0])
})

it('moves every corner, and resizes in place', () => {
  expect(after(editing.moveItems(project, [first('links')], [1, 0, 0])).links[0]).toMatchObject({
    from: [1, 0, -5],
    to: [5, 0, -5],
  })
  const resized = after(
    editing.resizeItems(project, ['pieces', 'zones', 'maps'].map(first), { width: 2, height: 1, depth: 1 }),
  )
  expect(resized.pieces[0]).toMatchObject({ position: [-10, 0, -10], widthYards: 8, depthYards: 6 })
  expect(resized.zones[0].outline.map(([x]) => x)).toEqual([-11, -3, -11])
  expect(resized.maps[0].unitsPerYard).toBe(0.25)
})

it('joins a copied route to the copies of its ends, and writes no defaults', () => {
  const { edits } = editing.duplicateItems(project, [first('routes'), first('spawns')])
  expect(edits[1].value).toEqual({
    id: 'climb-2',
    from: 'start-2',
    to: 'hilltop',
    maxYards: 60,
    agents: ['human'],
  })
})

it("stores only an object's settings that differ from their defaults", () => {
  expect(editing.setObject(project, 1, '', { walkable: false })[0].value).toEqual({
    name: '',
    walkable: false,
  })
  expect(after(editing.setObject(project, 0, 'ground', { hidden: false })).maps[0].objects).toEqual([])
})

it('snaps over the ground alone', () => {
  expect(editing.snapToGrid(project, [1.3, 0.37, -2.6], 0.5)).toEqual([1.5, 0.37, -2.5])
})

it.each([
  '1.5 -2 3',
  '1.5,-2,3',
  '(1.5, -2, 3)',
  '1,5; -2; 3',
  '1,5\t−2\t3',
  '.go xyz 1.5 -2 3 571 3.1',
  'Map: 0 X: 1.5 Y: -2 Z: 3 O: 1',
  '(X=1.5,Y=-2,Z=3)',
  'new Vector3(1.5f, -2f, 3f)',
])('reads the pasted %j', (text) => expect(editing.parseCoordinates(text)).toEqual([1.5, -2, 3]))

it.each(['', '1 2', '1,5,2,3', '1 2 3 4', 'a b c'])('refuses the pasted %j', (text) => {
  expect(() => editing.parseCoordinates(text)).toThrow('is not a position')
})
