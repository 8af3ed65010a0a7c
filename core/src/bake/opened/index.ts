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
export { APPROXIMATE_SIGHT, groundOf, lacksMap } from './without-map.ts'
