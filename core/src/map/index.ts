export type { MapHints, MapMesh, Reasoned } from './map-mesh.ts'
export { keepUsedVertices, MeshBuilder } from './mesh-builder.ts'
export { MAP_EXTENSIONS, readMap } from './read-map.ts'
