import type { Block } from './block.ts'

type Triangles = Pick<Block, 'indices' | 'floorSides'>

/** By first block. Moving a piece changes only vertices, so the triangles, which are twice the size, are shared. */
const lastJoined = new WeakMap<Block, { blocks: readonly Block[]; triangles: Triangles }>()

/** The triangles of all the blocks, numbered for their vertices laid end to end. */
export function joinedTriangles(blocks: readonly Block[]): Triangles {
  const last = lastJoined.get(blocks[0]!)
  if (last?.blocks.length === blocks.length && last.blocks.every((block, at) => areAlike(block, blocks[at]!)))
    return last.triangles

  const indices = new Uint32Array(blocks.reduce((sum, block) => sum + block.indices.length, 0))
  const floorSides = new Uint8Array(indices.length / 3)
  let [firstVertex, firstIndex] = [0, 0]
  for (const block of blocks) {
    if (firstVertex === 0) indices.set(block.indices, firstIndex)
    else
      for (let at = 0; at < block.indices.length; at++)
        indices[firstIndex + at] = block.indices[at]! + firstVertex
    floorSides.set(block.floorSides, firstIndex / 3)
    firstVertex += block.vertices.length / 3
    firstIndex += block.indices.length
  }
  const triangles = { indices, floorSides }
  lastJoined.set(blocks[0]!, { blocks, triangles })
  return triangles
}

function areAlike(a: Block, b: Block): boolean {
  if (a === b) return true
  const areEqual = (list: keyof Triangles): boolean =>
    a[list].length === b[list].length && a[list].every((value, at) => value === b[list][at])
  return a.vertices.length === b.vertices.length && areEqual('indices') && areEqual('floorSides')
}
