// The `@drover/core/navmesh` entry. Whatever it exports is kept in every later release.
export type { Obstacles } from './runtime/navigation/fear-adapters.ts'
export { loadNavMesh, type GameNavMesh, type LoadNavMeshOptions } from './runtime/navigation/game-navmesh.ts'
export type { Path, PathStatus } from './runtime/navigation/navmesh.ts'
