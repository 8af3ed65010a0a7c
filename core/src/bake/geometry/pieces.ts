import type { Piece, PieceShape } from '../../project/index.ts'
import { add, boundsOf, radians, toLocal, turnedAboutUp, type Frame, type Vec3 } from '../../space/index.ts'
import { FLOOR_SIDE, STEPS_PER_YARD, type Block } from './block.ts'
import { box, meshOf, pillar, ramp, stairs, type Solid } from './shapes.ts'

const PILLAR_SIDES = 16
const MOST_STEPS = 500

/** Each fills the box from `min` to `max`, whose base is centred on the origin. */
const SHAPES: Record<PieceShape, (min: Vec3, max: Vec3, piece: Piece) => Solid> = {
  // What is placed at a floor's own height then stands on it.
  floor: (min, max) => box([min[0], -max[1], min[2]], [max[0], 0, max[2]]),
  wall: box,
  box,
  ramp: (min, max) => ramp(min, max, '-z'),
  stairs: (min, max, { stepYards }) =>
    stairs(min, max, Math.min(MOST_STEPS, Math.ceil(max[1] / stepYards - 1e-6))),
  pillar: (_, max) =>
    reshaped(pillar([0, 0, 0], 1, max[1], PILLAR_SIDES), ([x, y, z]) => [x * max[0], y, z * max[2]]),
}

/** A piece where it stands, in the local frame. */
export function solidOf(piece: Piece, frame: Frame): Solid {
  const [x, z] = [piece.widthYards / 2, piece.depthYards / 2]
  const base = toLocal(frame, piece.position)
  return reshaped(SHAPES[piece.shape]([-x, 0, -z], [x, piece.heightYards, z], piece), (corner) =>
    add(base, turnedAboutUp(corner, radians(piece.turnDegrees))),
  )
}

export function pieceBlock(piece: Piece, frame: Frame): Block {
  const { positions, indices } = meshOf([solidOf(piece, frame)])
  const vertices = Float32Array.from(
    positions,
    (yards) => Math.round(yards * STEPS_PER_YARD) / STEPS_PER_YARD + 0,
  )
  const end = indices.length / 3
  const floorSides = new Uint8Array(end).fill(piece.walkable ? FLOOR_SIDE.front : FLOOR_SIDE.neither)
  return {
    vertices,
    indices,
    floorSides,
    bounds: boundsOf(vertices),
    runs: [{ name: piece.id, start: 0, end }],
  }
}

const reshaped = ({ corners, faces }: Solid, move: (corner: Vec3) => Vec3): Solid => ({
  corners: corners.map(move),
  faces,
})
