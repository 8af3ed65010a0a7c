export type { MapMesh } from './map-mesh.ts'
export { MeshBuilder } from './mesh-builder.ts'
export { MAP_EXTENSIONS, readMap } from './read-map.ts'
