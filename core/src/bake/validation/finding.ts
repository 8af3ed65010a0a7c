import type { Problem } from '../../problems/index.ts'
import type { Edit } from '../../settings/index.ts'

/** Every code that validation gives, with the heading under which its findings are grouped. Codes never change. */
export const FINDING_TITLES = {
  'spawn-off-mesh': 'Spawns off the navmesh',
  'marker-off-mesh': 'Markers off the navmesh',
  'route-off-mesh': 'Routes with an end off the navmesh',
  'route-missing': 'Routes that must exist and do not',
  'route-forbidden': 'Routes that must not exist and do',
  'link-unconnected': 'Links that do not connect',
  'broken-seam': 'Broken tile seams',
  'degenerate-polygon': 'Degenerate polygons',
  'floor-faces-down': 'Floors that face down',
  'through-geometry': 'Navmesh that passes through the map',
  floating: 'Navmesh that floats above the map',
  'narrow-gap': 'Gaps that the agent just fails to pass',
  island: 'Islands',
  'stray-vertex': 'Stray vertices',
  'degenerate-triangles': 'Triangles without area',
  'no-spawn': 'Agents without a spawn',
  'not-checked': 'Checks that were not run',
  'not-in-navmesh': 'Markup that an opened navmesh knows nothing of',
  'approximate-sight': 'Sight is approximate',
  'navmesh-window': 'Only part of the navmesh is open',
  'unused-waiver': 'Waivers that match nothing',
} as const

type FindingCode = keyof typeof FINDING_TITLES

/** A change to `drover.json`. */
export interface Fix {
  readonly title: string
  readonly edits: readonly Edit[]
}

export interface Finding extends Problem {
  readonly code: FindingCode
  /** The profile whose navmesh it is about, unless it is about the map itself. */
  readonly agent?: string
  /** The id of the spawn, marker, route or link that it is about. */
  readonly subject?: string
  /** How far round `position` it reaches. */
  readonly radiusYards: number
  readonly fix?: Fix
  /** The reason given, if the project waives it. */
  readonly waived?: string
}

export interface FindingGroup {
  readonly code: FindingCode
  readonly title: string
  readonly findings: readonly Finding[]
}

/** One group for each code, in the order of each code's first finding. */
export function groupFindings(findings: readonly Finding[]): FindingGroup[] {
  return [...new Set(findings.map(({ code }) => code))].map((code) => ({
    code,
    title: FINDING_TITLES[code],
    findings: findings.filter((finding) => finding.code === code),
  }))
}
