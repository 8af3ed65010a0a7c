export { gridCellOf, isMmap, isRewritten, rewrittenMmtile } from './mmap-files.ts'
export {
  catalogueOf,
  entriesIn,
  extentOf,
  filesOfNavMesh,
  fittingWindow,
  parseWindow,
  windowText,
} from './opened.ts'
export { APPROXIMATE_SIGHT, groundOf, lacksMap } from './without-map.ts'
export { rulesOf } from './server.ts'
export { loadWindow, tileFileAt, type LoadedWindow, type Surroundings } from './window.ts'
export { blockingVolumeAt, heightsWithin } from './blocks.ts'
export { editTiles, SAME_END_YARDS } from './edit-tiles.ts'
export { idleMarkupOf } from './idle-markup.ts'
