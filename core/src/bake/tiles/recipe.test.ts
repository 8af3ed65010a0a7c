import { describe, expect, it } from 'vitest'
import { surfaceOf } from '../../runtime/navigation/index.ts'
import { boundsOf } from '../../space/index.ts'
import { box, levelOf, ramp } from '../../testing/index.ts'
import { bake, plain, rectangle } from './testing/bakes.ts'

describe('markup', () => {
  it('gives each agent its own navmesh', async () => {
    const { navmeshes } = await levelOf([plain, box([40, 2.5, 40], [50, 3, 50])], {
      agents: [{ id: 'human' }, { id: 'ogre', heightYards: 4 }],
    })
    const under = (id) => navmeshes.get(id).nearest([45, 0, 45], { sideYards: 0.5, upDownYards: 0.5 })
    expect([under('human')?.position, under('ogre')]).toEqual([[45, 0, 45], undefined])
  })

  it('sends a path round costly ground, and through it when it is cheap', async () => {
    const pathWith = async (cost) => {
      const { navmesh } = await levelOf([plain], {
        areas: [{ id: 'swamp', cost }],
        areaVolumes: [{ id: 'v', area: 'swamp', outline: rectangle(30, 0, 50, 30) }],
      })
      expect(new Set(surfaceOf(navmesh.data.tiles).areas)).toEqual(new Set([0, 1]))
      return [
        navmesh.findPath([10, 0, 10], [70, 0, 10]).lengthYards,
        navmesh.findWalk([10, 0, 10], [70, 0, 10]).lengthYards,
      ]
    }
    for (const yards of await pathWith(1)) expect(yards).toBeCloseTo(60)
    for (const yards of await pathWith(10)) expect(yards).toBeGreaterThan(74)
  })

  it('bakes up to the bounds and no farther', async () => {
    const { data } = await bake([plain, box([0, 9, 0], [90, 10, 90])], {
      bake: { bounds: { min: [15, -1, 30], max: [45, 3, 51] } },
    })
    const { min, max } = boundsOf(surfaceOf(data.tiles).triangles)
    expect([...min, ...max].map((value) => Number(value.toFixed(1)))).toEqual([15, 0, 30, 45, 0, 51])
  })

  it('changes the slope only inside an override, though one triangle spans it', async () => {
    const hill = ramp([0, 0, 0], [18, 23, 60], '+x')
    const isWalkable = async (slopeDegrees, inside) => {
      const overrides = [{ id: 'o', outline: rectangle(0, 0, 18, 30), heightYards: 30, slopeDegrees: inside }]
      const { navmesh } = await levelOf([hill], { agents: [{ slopeDegrees }], overrides })
      return [15, 45].map(
        (z) => navmesh.nearest([9, 11.5, z], { sideYards: 0.5, upDownYards: 1 }) !== undefined,
      )
    }
    expect(await isWalkable(45, 60)).toEqual([true, false])
    expect(await isWalkable(60, 45)).toEqual([false, true])
  })

  it('raises the climb only inside an override', async () => {
    const overrides = [{ id: 'o', outline: rectangle(27, 60, 33, 70), climbYards: 1.6 }]
    const { navmesh } = await levelOf([plain, box([30, 0, 0], [90, 1.4, 90])], { overrides })
    const { status, points } = navmesh.findPath([25, 0, 10], [35, 1.4, 10])
    expect(status).toBe('complete')
    expect(Math.max(...points.map((point) => point[2]))).toBeGreaterThan(60)
  })
})
