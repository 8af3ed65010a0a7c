export * from './import-map.ts'
export * from './import-navmesh.ts'
export { Pipeline } from './pipeline.ts'
export { starterScenario } from './starter-scenario.ts'
export {
  isHeightmap,
  mapSizeYards,
  previewGeometry,
  previewMap,
  scaledByMeasure,
  worldBoundsOf,
  type ImportChoice,
  type MapPreview,
} from './preview-map.ts'
export { proposeImport, type ImportProposal } from './propose-import.ts'
export { withServerFear } from './server-fear.ts'
