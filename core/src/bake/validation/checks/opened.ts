import type { Project } from '../../../project/index.ts'
import { APPROXIMATE_SIGHT, idleMarkupOf, lacksMap, windowText } from '../../opened/index.ts'
import type { Check, Observation } from '../check.ts'

const NOT_CHECKED: Observation = {
  code: 'not-checked',
  severity: 'warning',
  path: ['navmesh'],
  message:
    "These checks need the map's triangles, and were not run: the body walk, missing navmesh, navmesh that passes through the map or floats above it, narrow gaps, floors that face down, and flaws in the map.",
  remedy: 'Add the map that the navmesh was baked from.',
}

const NO_VOXELS: Observation = {
  code: 'not-checked',
  severity: 'note',
  path: ['navmesh'],
  message:
    "Tile seams were not checked for dead ends. That needs Recast's voxels, which a baked navmesh no longer has.",
  remedy: 'To check them, bake the map here with the same settings.',
}

/** Says what cannot be judged on a navmesh that was baked elsewhere, so that silence is not taken for a pass. */
export const openedNavMeshCheck: Check = {
  of: 'map',
  run: ({ project, navmesh, geometry }) =>
    project.navmesh
      ? [
          ...(lacksMap(project) ? [NOT_CHECKED, APPROXIMATE_SIGHT] : []),
          NO_VOXELS,
          ...windowNote(project),
          ...idleMarkupOf(project, navmesh.data, geometry.frame).map((idle): Observation => ({
            ...idle,
            severity: 'warning',
          })),
        ]
      : idleServer(project),
}

function windowNote({ navmesh }: Project): Observation[] {
  if (!navmesh?.window) return []
  const message = `Only the tiles in the window ${windowText(navmesh.window)} were checked. Ground that joins up outside it counts as islands.`
  const remedy = 'Open the navmesh again with another window to check the rest.'
  return [{ code: 'navmesh-window', severity: 'note', path: ['navmesh', 'window'], message, remedy }]
}

function idleServer({ server: { profile } }: Project): Observation[] {
  if (profile === 'auto' || profile === 'none') return []
  const message = 'server.profile does nothing to a navmesh that is baked here: its paths have no limits.'
  const remedy = "Open the server's own tiles, or remove it."
  return [{ code: 'not-in-navmesh', severity: 'warning', path: ['server', 'profile'], message, remedy }]
}
