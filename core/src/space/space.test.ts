import fc from 'fast-check'
import { expect, it } from 'vitest'
import { atan2, AXES, cos, distance, sin, toLocal, toWorld } from './index.ts'

const number = fc.double({ min: -100, max: 100, noNaN: true })
const point = fc.tuple(number, number, number)

it("agrees with the engine's trigonometry", () => {
  const property = fc.property(number, fc.integer({ min: 1, max: 99 }), (x, y) => {
    expect(sin(x)).toBeCloseTo(Math.sin(x), 12)
    expect(cos(x)).toBeCloseTo(Math.cos(x), 12)
    expect(atan2(-y, x)).toBeCloseTo(Math.atan2(-y, x), 12)
  })
  fc.assert(property, { seed: 3 })
})

it('gives a position back from the local frame of any world', () => {
  const property = fc.property(fc.constantFrom(...AXES), point, point, (axes, origin, position) => {
    const frame = { axes, origin, worldUnitsPerYard: 91.44 }
    expect(distance(toWorld(frame, toLocal(frame, position)), position)).toBeLessThan(1e-9)
  })
  fc.assert(property, { seed: 3 })
})
