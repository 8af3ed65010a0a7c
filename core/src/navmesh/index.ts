export { readDetourFile, writeDetourFile } from './detour-file.ts'

export { chestYardsOf, createFearAdapters, type Obstacles } from './fear-adapters.ts'
export { middleOf, type Polygon } from './graph.ts'
export type { Level } from './level.ts'
export { gridCellOf, isMmap } from './mmap-files.ts'
export {
  catalogueOf,
  entriesIn,
  extentOf,
  filesOfNavMesh,
  fittingWindow,
  parseWindow,
  loadWindow,
  windowText,
} from './opened.ts'
export type { LocalNavMesh } from './stored-tiles.ts'
export { referenceBits, type NavMeshData } from './navmesh-data.ts'
export { NavMesh, type Path, type Reach } from './navmesh.ts'
export { addressOf, HeapScope, loadRecast } from './recast.ts'
export { edgeOnSurface, footprintOf, groundPolygons, surfaceOf, type NavMeshSurface } from './surface.ts'
export { Tile } from './tile.ts'
export { APPROXIMATE_SIGHT, edgesAsWalls, groundOf, lacksMap } from './without-map.ts'
