export { bakeTiles } from './bake-tile.ts'
export {
  bakeInputsOf,
  Baker,
  measureNavMesh,
  type AgentBake,
  type Bake,
  type BakeOptions,
  type BakeStats,
} from './baker.ts'
export type { BakeEstimate } from './estimate.ts'
export {
  BAKE_STAGES,
  inspectTile,
  type BakeStage,
  type InspectedFloor,
  type TileInspection,
} from './inspect-tile.ts'
export { compareNavMeshes, type NavMeshChange } from './compare.ts'
export { spawnPolygons, standingReach } from './prune.ts'
export { bakedAgent, tileAt, tileYardsOf } from './recipe.ts'
export { strayVertex } from './refusal.ts'
export type { CacheStore } from './tile-cache.ts'
export { inlineBakers, remoteBaker, type Bakers } from './bakers.ts'
export { walkableFloors, type FloorsAround } from './walkable-floors.ts'
