import {
  compose,
  cos,
  IDENTITY,
  multiply,
  radians,
  scale,
  sin,
  type Matrix,
  type Vec3,
} from '../../space/index.ts'
import { propertiesOf, type FbxRecord } from './record.ts'

/** The axes in the order that they turn, by the value of `RotationOrder`. */
const XYZ = [0, 1, 2]
const ROTATION_ORDERS = [XYZ, [0, 2, 1], [1, 2, 0], [1, 0, 2], [2, 0, 1], [2, 1, 0]]
const [NO_MOVE, NO_TURN, NO_SCALE] = [
  [0, 0, 0],
  [0, 0, 0, 1],
  [1, 1, 1],
]

/** `local` is inherited by a model's children. `geometric` moves its own mesh alone. */
export function transformsOf(
  model: FbxRecord,
  template: FbxRecord | undefined,
): { local: Matrix; geometric: Matrix } {
  const property = propertiesOf(model, template)
  function vector(name: string, fallback = 0): Vec3 {
    const [x = fallback, y = fallback, z = fallback] = property(name)
    return [x, y, z]
  }
  const move = (name: string, sign = 1): Matrix => compose(scale(vector(name), sign), NO_TURN, NO_SCALE)
  const resize = (name: string): Matrix => compose(NO_MOVE, NO_TURN, vector(name, 1))

  // Where neither the model nor a template has the switch, whoever wrote a rotation meant it.
  const hasRotationSpace = property('RotationActive')[0] !== 0 && !property('RotationSpaceForLimitOnly')[0]
  const rotations = hasRotationSpace
    ? [
        turn(vector('PreRotation'), XYZ),
        turn(vector('Lcl Rotation'), ROTATION_ORDERS[property('RotationOrder')[0] ?? 0] ?? XYZ),
        turn(scale(vector('PostRotation'), -1), XYZ.toReversed()),
      ]
    : [turn(vector('Lcl Rotation'), XYZ)]

  const local = [
    move('Lcl Translation'),
    move('RotationOffset'),
    move('RotationPivot'),
    ...rotations,
    move('RotationPivot', -1),
    move('ScalingOffset'),
    move('ScalingPivot'),
    resize('Lcl Scaling'),
    move('ScalingPivot', -1),
  ]
  const geometric = [
    move('GeometricTranslation'),
    turn(vector('GeometricRotation'), XYZ),
    resize('GeometricScaling'),
  ]
  return { local: local.reduce(multiply), geometric: geometric.reduce(multiply) }
}

function turn(anglesDegrees: Vec3, order: readonly number[]): Matrix {
  return order.reduce((turned, axis) => {
    const half = radians(anglesDegrees[axis]!) / 2
    const quaternion = [0, 0, 0, cos(half)].with(axis, sin(half))
    return multiply(compose(NO_MOVE, quaternion, NO_SCALE), turned)
  }, IDENTITY)
}
