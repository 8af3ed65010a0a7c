import type { Vec3 } from '../space/index.ts'

/** The numbers of an `s` record, in order. Old files stop after the partition. */
export const SETTINGS = [
  ...(['cellSize', 'cellHeight', 'agentHeight', 'agentRadius', 'agentClimb', 'agentSlope'] as const),
  ...(['regionMin', 'regionMerge', 'edgeLength', 'edgeError', 'verticesPerPolygon'] as const),
  ...(['detailDistance', 'detailError', 'partition'] as const),
] as const

export type NamedSettings = Readonly<Record<(typeof SETTINGS)[number], number>>

export interface GsetSettings extends NamedSettings {
  readonly bounds?: readonly [min: Vec3, max: Vec3]
  readonly tileCells?: number
}

export interface GsetLink {
  readonly from: Vec3
  readonly to: Vec3
  readonly radius: number
  readonly twoWay: boolean
  readonly area: number
}

export interface GsetVolume {
  readonly area: number
  readonly low: number
  readonly high: number
  readonly corners: readonly Vec3[]
}

/** What RecastDemo saves beside a mesh, in the mesh's own units. */
export interface GsetContents {
  readonly meshPath: string
  readonly settings: GsetSettings | undefined
  readonly links: readonly GsetLink[]
  readonly volumes: readonly GsetVolume[]
}
