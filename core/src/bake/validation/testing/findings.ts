import { NavMesh, type NavMeshData } from '../../../runtime/navigation/index.ts'
import { applyEdits, formatDocument } from '../../../settings/index.ts'
import { levelOf, type TestLevel } from '../../../testing/index.ts'
import type { Solid } from '../../geometry/index.ts'
import type { Finding, Fix } from '../finding.ts'
import { validate } from '../validate.ts'

type Settings = Parameters<typeof levelOf>[1]

export async function findingsOf(map: readonly Solid[] | TestLevel, settings?: Settings): Promise<Finding[]> {
  const level = 'navmesh' in map ? map : await levelOf(map, settings)
  return validate(level.project, level.geometry, level)
}

export async function codesOf(map: readonly Solid[] | TestLevel, settings?: Settings): Promise<string[]> {
  return (await findingsOf(map, settings)).map(({ code }) => code)
}

/** The settings after a fix has been made to their text, as the studio makes it. */
export function fixed(settings: Settings, { edits }: Pick<Fix, 'edits'>): Settings {
  return JSON.parse(
    applyEdits(formatDocument({ maps: [{ file: 'maps/test.obj' }], ...settings }), edits),
  ) as Settings
}

export const flipped = (solid: Solid): Solid => ({
  ...solid,
  faces: solid.faces.map((face) => face.toReversed()),
})

/** The level with a damaged navmesh, such as another tool might have made. */
export async function withNavMesh(
  level: TestLevel,
  damage: (data: NavMeshData) => NavMeshData,
): Promise<TestLevel> {
  const navmesh = await NavMesh.create(damage(level.navmesh.data))
  return { ...level, navmesh, navmeshes: new Map([[level.project.agents[0]!.id, navmesh]]) }
}
