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
export { Bins, trianglesOf, type Bin } from './bins.ts'
export { copyOut } from './plan.ts'
export { TileGrid, tileRangeOf } from './tile-grid.ts'
export { bakedAgent, recipeOf } from './recipe.ts'
export { tileAt } from './tile-size.ts'
export { isSaneSize, strayVertex } from './refusal.ts'
export { TileCache, type CacheStore } from './tile-cache.ts'
export { inlineBakers, remoteBaker, type Bakers } from './bakers.ts'
export { walkableFloors, type FloorsAround } from './walkable-floors.ts'
