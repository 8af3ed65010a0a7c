import fc from 'fast-check'
import { expect, it } from 'vitest'
import { parseCoordinates, readMarkersCsv } from '../editing/index.ts'
import { DroverError } from '../problems/index.ts'
import { projectFormat } from '../project/index.ts'
import { parseDocument } from '../settings/index.ts'
import { floorDocument, glbOf } from '../testing/gltf-files.ts'
import {
  BINARY_STL,
  binaryFbx,
  fbxScene,
  GSET,
  OBJ,
  ply,
  png,
  readFiles,
  TEXT_STL,
  textFbx,
} from '../testing/map-files.ts'
import { decodeText } from '../text/index.ts'

const RUNS = { seed: 4, numRuns: Number(process.env.DROVER_FUZZ_RUNS ?? 500) }
const MOST_ALLOCATED_BYTES = 2 ** 28
const TRAPS = [
  '-1',
  '99999999999',
  '1e999',
  '0.5',
  '\n',
  '\\\n',
  '{',
  '}',
  '"',
  '\0',
  '\xff\xff\xff\x7f',
  '\xff\xff\xff\xff',
  '\0\0\0\0',
]

const damage = fc.record({
  at: fc.nat(),
  removed: fc.oneof(fc.constant('as many'), fc.constant('as many'), fc.nat(12), fc.constant(Infinity)),
  added: fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.constantFrom(...TRAPS.map((trap) => Buffer.from(trap, 'latin1'))),
  ),
})

const damaged = (sound) =>
  fc.array(damage, { minLength: 1, maxLength: 3 }).map((damages) =>
    damages.reduce((bytes, { at, removed, added }) => {
      const start = at % (bytes.length + 1)
      const end = start + (removed === 'as many' ? added.length : removed)
      return Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(end)])
    }, Buffer.from(sound)),
  )

async function survives(sound, read) {
  const property = fc.asyncProperty(damaged(sound), async (bytes) => {
    const before = process.memoryUsage().arrayBuffers
    try {
      await read(bytes)
    } catch (error) {
      if (!(error instanceof DroverError)) throw error
    }
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(MOST_ALLOCATED_BYTES)
  })
  await fc.assert(property, RUNS)
}

it.each([
  ['a.obj', `o deck\n${OBJ}`],
  ['text.stl', TEXT_STL],
  ['binary.stl', BINARY_STL],
  ['text.ply', ply('ascii')],
  ['binary.ply', ply('binary_little_endian')],
  ['text.fbx', textFbx(fbxScene({ 'Lcl Rotation': [1, 2, 3] }))],
  ['narrow.fbx', binaryFbx(fbxScene(), 7400)],
  ['wide.fbx', binaryFbx(fbxScene(), 7500)],
  ['a.png', png(Uint16Array.of(1, 2, 3, 4))],
  ['a.gset', GSET],
  ['a.glb', await glbOf(floorDocument())],
])('reads a damaged %s as a sound mesh, or refuses it', (name, sound) =>
  survives(sound, async (bytes) => {
    const { positions, indices } = await readFiles({ [name]: bytes, 'floor.obj': OBJ })
    expect(positions.every(Number.isFinite) && indices.every((index) => index < positions.length / 3)).toBe(
      true,
    )
  }),
)

it('reads damaged markers as finite positions, or refuses them', () =>
  survives('Spawns\nname;x;y;z\n"a";1,5;2;3\nb;4;5;6\n', (bytes) => {
    expect(
      readMarkersCsv(bytes, 'a.csv')
        .flatMap(({ position }) => position)
        .every(Number.isFinite),
    ).toBe(true)
  }))

it('reads damaged coordinates as a finite position, or refuses them', () =>
  survives('.go xyz 1.5 -2 3 0', (bytes) =>
    expect(parseCoordinates(decodeText(bytes)).every(Number.isFinite)).toBe(true),
  ))

it('reads a damaged project, or gives the line of each problem', () =>
  survives(
    '{ "formatVersion": 1, "world": { "worldUnitsPerYard": 1 }, "spawns": [{ "id": "a", "position": [0, 0, 0] }] }',
    (bytes) => {
      const checked = parseDocument(decodeText(bytes), 'drover.json', projectFormat)
      expect(checked.ok || checked.problems.every(({ line }) => line > 0)).toBe(true)
    },
  ))
