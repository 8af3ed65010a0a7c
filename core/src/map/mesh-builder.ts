import { figure } from '../problems/index.ts'
import { MOST_TRIANGLES, MOST_VERTICES, tooLarge } from './limits.ts'
import { damagedMap, type MapMesh, type ObjectRun } from './map-mesh.ts'
import { triangulate } from './triangulate.ts'
import { TripleList } from './triple-list.ts'

/** Collects a mesh whose size is not known in advance. */
export class MeshBuilder {
  readonly #positions = new TripleList(Float64Array)
  readonly #indices = new TripleList(Uint32Array)
  readonly #twoSidedRuns: { start: number; end: number }[] = []
  readonly #objects: ObjectRun[] = []
  #objectName = ''

  get vertexCount(): number {
    return this.#positions.length
  }

  hasVertex(index: number): boolean {
    return Number.isInteger(index) && index >= 0 && index < this.#positions.length
  }

  /** The triangles that follow belong to the object of this name. */
  startObject(name: string): void {
    this.#endRun()
    this.#objectName = name
  }

  addVertex(x: number, y: number, z: number): void {
    if (!Number.isFinite(x + y + z)) throw damagedMap(undefined, 'A vertex is not at a finite position.')
    if (this.#positions.length === MOST_VERTICES) throw beyond(MOST_VERTICES, 'vertices')
    this.#positions.push(x, y, z)
  }

  addTriangle(a: number, b: number, c: number, twoSided = false): void {
    if (this.#indices.length === MOST_TRIANGLES) throw beyond(MOST_TRIANGLES, 'triangles')
    const triangle = this.#indices.length
    this.#indices.push(a, b, c)
    if (!twoSided) return
    const run = this.#twoSidedRuns.at(-1)
    if (run?.end === triangle) run.end++
    else this.#twoSidedRuns.push({ start: triangle, end: triangle + 1 })
  }

  /** Adds a face of any shape, whose vertices have been added already. A stray edge or point gives nothing. */
  addPolygon(corners: readonly number[]): void {
    if (corners.length === 3) {
      this.addTriangle(corners[0]!, corners[1]!, corners[2]!)
      return
    }
    for (const [a, b, c] of triangulate(corners.map((corner) => this.#positions.at(corner))))
      this.addTriangle(corners[a]!, corners[b]!, corners[c]!)
  }

  /** The mesh, less any vertex that no triangle uses: those would only distort its bounds. */
  build(): MapMesh {
    this.#endRun()
    const indices = this.#indices.flat()
    const twoSided = new Uint8Array(this.#indices.length)
    for (const { start, end } of this.#twoSidedRuns) twoSided.fill(1, start, end)
    return {
      positions: keepUsedVertices(this.#positions.flat(), indices),
      indices,
      twoSided,
      objects: this.#objects,
    }
  }

  #endRun(): void {
    const last = this.#objects.at(-1)
    if (this.#indices.length === (last?.end ?? 0)) return
    if (last?.name === this.#objectName) this.#objects.pop()
    this.#objects.push({ name: this.#objectName, end: this.#indices.length })
  }
}

/** Gives the vertices that `indices` use, in their order, and renumbers `indices` to match. */
export function keepUsedVertices(positions: Float64Array, indices: Uint32Array): Float64Array {
  const renumbered = new Uint32Array(positions.length / 3)
  for (let at = 0; at < indices.length; at++) renumbered[indices[at]!] = 1
  if (!renumbered.includes(0)) return positions

  const used = new Float64Array(positions.length)
  let kept = 0
  for (let vertex = 0; vertex < renumbered.length; vertex++) {
    if (!renumbered[vertex]) continue
    for (let axis = 0; axis < 3; axis++) used[kept * 3 + axis] = positions[vertex * 3 + axis]!
    renumbered[vertex] = kept++
  }
  for (let at = 0; at < indices.length; at++) indices[at] = renumbered[indices[at]!]!
  return used.subarray(0, kept * 3)
}

const beyond = (limit: number, what: string): Error =>
  tooLarge(`It has more than ${figure(limit)} ${what}, which is the most that Drover reads.`)
