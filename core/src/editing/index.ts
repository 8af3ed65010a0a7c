export * from './add-items.ts'
export * from './change-items.ts'
export * from './csv-rows.ts'
export { freeId } from './free-id.ts'
export {
  centreOf,
  handlesOf,
  itemsOf,
  pathOf,
  type Change,
  type Handle,
  type Item,
  type ItemList,
} from './items.ts'
export * from './markers-csv.ts'
export { parseCoordinates, parseDecimal } from './parse-coordinates.ts'
export { followingEdits, type Renamed } from './renames.ts'
export * from './transform-items.ts'
