import { basename, dirname } from 'node:path'
import { expect, it } from 'vitest'
import { Folder } from '../node/index.ts'
import { previewMap, proposeImport } from '../pipeline/index.ts'
import { boundsOf } from '../space/index.ts'
import { readMapFile, sharedMap } from '../testing/index.ts'

it.each([
  ['recast-dungeon/dungeon.obj', 10_133, [-25.02, 0, -90.04, 49.31, 40.18, 8.89]],
  ['recast-nav-test/nav_test.obj', 1_612, [-28.89, -4.87, -46.3, 62.49, 17.01, 31.05]],
  ['recast-undulating/undulating.obj', 5_202, [4999.11, -4.05, 4999.55, 5098, 6.81, 5098.8]],
  ['sauerbraten-pandora/pandora.obj', 60_810, [-736, 0, -416, 736, 448, 416]],
  ['dive-arena/level.glb', 2_245, [-60.01, -7.31, -36.19, 47.38, 8.33, 52.5]],
  [
    'warkarma-dungeon/game-level-transformed.glb',
    72_137,
    [-2033.52, -541.14, -8992.65, 3127.28, 682.76, -2224.1],
  ],
  [
    'warkarma-dungeon/warkarma-instanced-quantized.glb',
    72_137,
    [-2033.52, -541.14, -8992.65, 3127.28, 682.76, -2224.1],
    0.25,
  ],
  ['navcat-bridges/bridges.glb', 7_158, [-14, -1, -6.91, 14, 3.69, 7.09]],
  ['godot-truck-town/town_model.gltf', 30_477, [-1024, -4.64, -1024, 1024, 17.76, 1024]],
  ['cesium-instances/GpuInstancesMetadata.gltf', 120, [0, 0, 0, 13.42, 11.71, 11.71]],
  ['shooter-fbx/Level.fbx', 460, [-1700, 0, -1700, 1700, 400, 1700]],
  ['maze-stl/maze.stl', 16_130, [-5, -5, 0, 5, 5, 0.1]],
  ['floor-is-lava-ply/floor_is_lava.ply', 15_960, [-1.5, -8, -1, 7.5, 1, 1]],
  ['ogre-terrain/terrain.png', 524_288, [0, 0, 0, 1, 1, 1]],
  ['recastdemo-gset/nav_test.gset', 1_612, [-28.89, -4.87, -46.3, 62.49, 17.01, 31.05]],
])('reads %s with its known triangles and bounds', async (file, triangles, bounds, tolerance = 0.006) => {
  const mesh = await readMapFile(sharedMap(file))
  const { min, max } = boundsOf(mesh.positions)
  expect(mesh.indices.length / 3).toBe(triangles)
  ;[...min, ...max].forEach((value, index) =>
    expect(Math.abs(value - bounds[index])).toBeLessThanOrEqual(tolerance),
  )
})

it.each([
  ['recast-dungeon/dungeon.obj', 'm', 'y'],
  ['recast-nav-test/nav_test.obj', 'm', 'y'],
  ['warkarma-dungeon/warkarma-instanced-quantized.glb', 'cm', 'y'],
  ['godot-truck-town/town_model.gltf', 'm', 'y'],
  ['shooter-fbx/Level.fbx', 'cm', 'y'],
  ['maze-stl/maze.stl', 'm', 'z'],
  ['floor-is-lava-ply/floor_is_lava.ply', 'm', 'z'],
])('proposes for %s the unit %s, with %s up', async (file, unit, up) => {
  const preview = await previewMap(basename(file), new Folder(dirname(sharedMap(file))).read)
  expect(proposeImport(preview)).toMatchObject({ unitsPerYard: { unit }, up: { value: up } })
})
