// Closed, outward-facing solids in a Y-up frame, from which a level can be blocked out.
import { MeshBuilder, type MapMesh } from '../../map/index.ts'
import { alongHeading, type Vec3 } from '../../space/index.ts'

/** Each face lists its corners counter-clockwise, seen from outside. */
export interface Solid {
  readonly corners: readonly Vec3[]
  readonly faces: readonly (readonly number[])[]
}

export type Direction = '+x' | '-x' | '+z' | '-z'

export function box(min: Vec3, max: Vec3): Solid {
  return prism(footprint(min, max), () => max[1])
}

/** A wedge that fills the box's floor and rises toward `uphill`, from its bottom to its top. */
export function ramp(min: Vec3, max: Vec3, uphill: Direction): Solid {
  const axis = uphill[1] === 'x' ? 0 : 2
  const highSide = uphill[0] === '+' ? max[axis] : min[axis]
  return prism(footprint(min, max), (corner) => (corner[axis] === highSide ? max[1] : min[1]))
}

export function pillar(base: Vec3, radius: number, height: number, sides = 8): Solid {
  const outline = Array.from({ length: sides }, (_, side) =>
    alongHeading(base, (-2 * Math.PI * (side + 0.5)) / sides, radius),
  )
  return prism(outline, () => base[1] + height)
}

/** Steps that fill the box's floor and rise toward -Z. They have no faces inside, which would bake as floor. */
export function stairs(min: Vec3, max: Vec3, steps: number): Solid {
  const heightAt = (step: number): number => min[1] + ((max[1] - min[1]) * step) / steps
  const depthAt = (step: number): number => max[2] - ((max[2] - min[2]) * step) / steps
  const profile: [y: number, z: number][] = [[min[1], min[2]]]
  for (let step = 0; step < steps; step++)
    profile.push([heightAt(step), depthAt(step)], [heightAt(step + 1), depthAt(step)])
  profile.push([max[1], min[2]])

  const left = profile.map((_, corner) => corner)
  const right = left.map((corner) => corner + profile.length)
  const across = left.map((corner) => {
    const next = (corner + 1) % profile.length
    return [corner, right[corner]!, right[next]!, next]
  })
  return {
    corners: [min[0], max[0]].flatMap((x) => profile.map(([y, z]): Vec3 => [x, y, z])),
    faces: [left, [right[0]!, ...right.slice(1).reverse()], ...across],
  }
}

export function meshOf(solids: readonly Solid[]): MapMesh {
  const mesh = new MeshBuilder()
  for (const { corners, faces } of solids) {
    const first = mesh.vertexCount
    for (const corner of corners) mesh.addVertex(...corner)
    for (const face of faces) mesh.addPolygon(face.map((corner) => first + corner))
  }
  return mesh.build()
}

const footprint = ([x0, y, z0]: Vec3, [x1, , z1]: Vec3): Vec3[] => [
  [x0, y, z0],
  [x0, y, z1],
  [x1, y, z1],
  [x1, y, z0],
]

/** `outline` runs counter-clockwise seen from above. */
function prism(outline: readonly Vec3[], topOf: (corner: Vec3) => number): Solid {
  const corners = [...outline]
  const bottom = outline.map((_, corner) => corner)
  // Where the top meets the bottom they share a corner, so no face is left without area.
  const top = outline.map((corner, index) =>
    topOf(corner) === corner[1] ? index : corners.push([corner[0], topOf(corner), corner[2]]) - 1,
  )
  const sides = bottom.map((corner) => {
    const next = (corner + 1) % outline.length
    return [...new Set([corner, next, top[next]!, top[corner]!])]
  })
  return { corners, faces: [top, bottom.toReversed(), ...sides.filter((side) => side.length > 2)] }
}
