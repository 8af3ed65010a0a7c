// Where a primitive's vertices are while no animation plays.
import type { Accessor, GLTF, Node, Primitive, Skin } from '@gltf-transform/core'
import { add, compose, IDENTITY, multiply, scale, type Matrix, type Vec3 } from '../../space/index.ts'

const vec3At = (accessor: Accessor, index: number): Vec3 =>
  accessor.getElement<[number, number, number]>(index, [0, 0, 0])

export class Pose {
  readonly #definitions: ReadonlyMap<Node, GLTF.INode | undefined>
  readonly #matrices = new Map<Node | null, Matrix>([[null, IDENTITY]])
  readonly #joints = new Map<Skin, Matrix[]>()

  constructor(nodes: readonly Node[], json: GLTF.IGLTF) {
    this.#definitions = new Map(nodes.map((node, index) => [node, json.nodes?.[index]]))
  }

  /** Each vertex in its mesh's own space, morphed by the default weights. */
  shapeOf(node: Node, primitive: Primitive, positions: Accessor): (vertex: number) => Vec3 {
    const weights = this.#definitions.get(node)?.weights ?? node.getMesh()!.getWeights()
    const morphs = primitive.listTargets().flatMap((target, index) => {
      const [moves, weight] = [target.getAttribute('POSITION'), weights[index]]
      return moves && weight ? { moves, weight } : []
    })
    return (vertex) =>
      morphs.reduce(
        (point, { moves, weight }) => add(point, scale(vec3At(moves, vertex), weight)),
        vec3At(positions, vertex),
      )
  }

  /** What takes each vertex into the scene. Joints alone place a skinned mesh: its node's transform is ignored. */
  placementOf(node: Node, primitive: Primitive, instance: Matrix): (vertex: number) => Matrix {
    const skin = node.getSkin()
    const influences = primitive.listSemantics().flatMap((semantic) => {
      const joints = semantic.startsWith('JOINTS_') && primitive.getAttribute(semantic)
      const weights = primitive.getAttribute(semantic.replace('JOINTS', 'WEIGHTS'))
      return joints && weights ? { joints, weights } : []
    })
    if (!skin || influences.length === 0) {
      const matrix = multiply(this.#matrixOf(node), instance)
      return () => matrix
    }

    const matrices = this.#jointsOf(skin)
    return (vertex) => {
      const pulls = influences.flatMap(({ joints, weights }) => {
        const shares = weights.getElement<number[]>(vertex, [])
        return joints.getElement<number[]>(vertex, []).map((joint, at) => ({ joint, share: shares[at]! }))
      })
      return multiply(blend(matrices, pulls), instance)
    }
  }

  #jointsOf(skin: Skin): Matrix[] {
    const unbinding = skin.getInverseBindMatrices()
    const matrices =
      this.#joints.get(skin) ??
      skin
        .listJoints()
        .map((joint, at) => multiply(this.#matrixOf(joint), unbinding?.getElement(at, []) ?? IDENTITY))
    this.#joints.set(skin, matrices)
    return matrices
  }

  #matrixOf(node: Node | null): Matrix {
    const known = this.#matrices.get(node)
    if (known) return known
    // The library turns a matrix into a translation, rotation and scale, which loses any shear.
    const own =
      this.#definitions.get(node!)?.matrix ??
      compose(node!.getTranslation(), node!.getRotation(), node!.getScale())
    const matrix = multiply(this.#matrixOf(node!.getParentNode()), own)
    this.#matrices.set(node, matrix)
    return matrix
  }
}

/** Rounded weights do not quite add up to 1, which would shrink the mesh toward the origin. */
function blend(matrices: readonly Matrix[], pulls: readonly { joint: number; share: number }[]): Matrix {
  const felt = pulls.filter(({ share }) => share > 0)
  if (felt.length === 0) return IDENTITY
  if (felt.some(({ joint }) => !matrices[joint])) throw new Error('a vertex uses a joint that its skin lacks')
  const total = felt.reduce((sum, { share }) => sum + share, 0)
  return IDENTITY.map((_, cell) =>
    felt.reduce((sum, { joint, share }) => sum + (matrices[joint]![cell]! * share) / total, 0),
  )
}
