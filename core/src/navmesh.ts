// The `@drover/core/navmesh` entry. Whatever it exports is kept in every later release.
export type { Obstacles } from './navmesh/fear-adapters.ts'
export { loadNavMesh, type GameNavMesh, type LoadNavMeshOptions } from './navmesh/game-navmesh.ts'
export type { Path, PathStatus } from './navmesh/navmesh.ts'
