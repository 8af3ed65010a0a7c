export {
  readDetourFile,
  readStoredTiles,
  referenceOf,
  writeDetourFile,
  type References,
} from './detour-file.ts'
export { capsuleOn } from './capsule-size.ts'
export { chestYardsOf, createFearAdapters } from './fear-adapters.ts'
export { middleOf, type Polygon } from './graph.ts'
export { arcOf, arcsOf, heightInLeap, type Arc, type Leap } from './arcs.ts'
export { cutDoors } from './editing/cut-doors.ts'
export { doorCorners, doorHit, doorsAtStart, doorsOf, type LocalDoor } from './doors.ts'
export { edgesAsWalls } from './edges-as-walls.ts'
export { levelDataOf, levelFromData, type LevelData } from './level-data.ts'
export { writeLevelFile } from './level-file.ts'
export { assembleLevel, withDoors, type Level } from './level.ts'
export { markupOf, type Markup } from './markup.ts'
export { PathFollower } from './path-follower.ts'
export { overlap, prismHolds, prismOf, zoneHolds, zonesOf, type LocalZone, type Prism } from './volumes.ts'
export {
  GRID_BYTES,
  inLocalFrame,
  readGrid,
  readTile,
  refusalOf,
  requireOneGrid,
  viewOf,
  type Grid,
  type LocalNavMesh,
} from './stored-tiles.ts'
export { fitsReferences, referenceBits, type NavMeshData } from './navmesh-data.ts'
export { NavMesh, type Path, type Reach } from './navmesh.ts'
export { addressOf, HeapScope, loadRecast } from './recast.ts'
export {
  edgeOnSurface,
  footprintOf,
  groundPolygons,
  insetOf,
  surfaceOf,
  type NavMeshSurface,
} from './surface.ts'
export { DETOUR_VERSION, placeOfTile, Tile, TILE_HEADER_BYTES } from './tile.ts'
export { Barriers } from './barriers.ts'
export {
  closedBy,
  isHarmful,
  SERVERS,
  terrainOf,
  type ServerName,
  type ServerRules,
  type Terrain,
} from './server/rules.ts'
export {
  SERVER_LIMITS,
  type ServerLimit,
  type ServerPaths,
  type SurveyedPath,
} from './server/server-paths.ts'
export { addLinks, withLinks } from './editing/add-links.ts'
export { cutTile } from './editing/cut-tile.ts'
export {
  cellOf,
  cellsBetween,
  kindOf,
  linkAt,
  linksIn,
  linksOf,
  USER_IDS,
  WALK_FLAG,
  type Cell,
  type OffMeshLink,
} from './links.ts'
