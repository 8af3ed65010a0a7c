import type { Problem } from '../../problems/index.ts'
import type { Edit } from '../../settings/index.ts'
import type { Vec3 } from '../../space/index.ts'

/**
 * Every code that validation gives, with the heading under which its findings are grouped. Codes never change. Within
 * a severity they rank in this order: first what stops a player, then what stops bots, then what only looks wrong.
 */
export const FINDING_TITLES = {
  'spawn-off-mesh': 'Spawns off the navmesh',
  'body-blocked': "Places where a player's body cannot follow the navmesh",
  'marker-off-mesh': 'Markers off the navmesh',
  'route-off-mesh': 'Routes with an end off the navmesh',
  'route-missing': 'Routes that must exist and do not',
  'route-forbidden': 'Routes that must not exist and do',
  'link-unconnected': 'Links that do not connect',
  'broken-seam': 'Broken tile seams',
  'degenerate-polygon': 'Degenerate polygons',
  'no-way-back': 'Drops and one-way links with no way back',
  'floor-faces-down': 'Floors that face down',
  'missing-navmesh': 'Ground that a body can walk and the navmesh lacks',
  island: 'Islands',
  'through-geometry': 'Navmesh that passes through the map',
  floating: 'Navmesh that floats above the map',
  'narrow-gap': 'Gaps that the agent just fails to pass',
  'stray-vertex': 'Stray vertices',
  'degenerate-triangles': 'Triangles without area',
  'behind-door': 'Markers behind a closed door',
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
  /** The code under which earlier releases reported it, whose waivers still cover it. */
  readonly formerCode?: FindingCode
  /** Of an island that no player meets, or of all that are folded into this finding. */
  readonly squareYards?: number
  /** The islands that are folded into it, the largest first. */
  readonly parts?: readonly { readonly position: Vec3; readonly squareYards: number }[]
  /** The reason given, if the project waives it. */
  readonly waived?: string
  /** The index of the waiver that does. */
  readonly waiver?: number
}

export interface FindingGroup {
  readonly key: string
  readonly code: FindingCode
  readonly title: string
  readonly findings: readonly Finding[]
}

/** One group for each code and severity, in the order of each one's first finding. */
export function groupFindings(findings: readonly Finding[]): FindingGroup[] {
  const groups = new Map<string, FindingGroup & { findings: Finding[] }>()
  for (const finding of findings) {
    const { code, severity } = finding
    const key = `${severity} ${code}`
    const title =
      code === 'island' && severity === 'note' ? 'Islands that no player meets' : FINDING_TITLES[code]
    if (!groups.get(key)?.findings.push(finding)) groups.set(key, { key, code, title, findings: [finding] })
  }
  return [...groups.values()]
}
