import type { Agent, Project } from '../../../project/index.ts'
import type { Level } from '../../../runtime/navigation/index.ts'
import type { Edit } from '../../../settings/index.ts'
import { toShownWorld, type Vec3 } from '../../../space/index.ts'
import { FLOOR_SIDE, mapOf, type Geometry } from '../../geometry/index.ts'
import { inspectTile, tileAt } from '../../tiles/index.ts'
import { titleOf, withEdits } from '../changes.ts'
import type { Fix } from '../finding.ts'
import { Survey } from '../survey.ts'
import { diagnose, type Diagnosis, type SpotStage } from './diagnose.ts'
import { explainDoor } from './explain-door.ts'
import { onOpenedNavMesh } from './opened-spot.ts'
import { remediesFor } from './remedies.ts'

/** The answer to "why can't I walk here?". */
export interface SpotExplanation extends Pick<Diagnosis, 'measured' | 'limit' | 'unit'> {
  /** `walkable`, or what stands in the way: a stage of the bake, or one of the things outside it. */
  readonly stage:
    'walkable' | SpotStage | 'no-surface' | 'island' | 'door' | 'pruned' | 'server-filter' | 'not-explained'
  /** The point of the map's surface that was judged, in world coordinates. */
  readonly position: Vec3
  readonly tile: { readonly x: number; readonly z: number }
  readonly message: string
  /** The fewest changes found with which the spot's tile was baked again and had navmesh there. */
  readonly fix?: Fix
}

const MOST_CHANGES = 3
const SURFACE_SEARCH_YARDS = { above: 1, below: 4 }

/** `point` is in world coordinates, on or a little above the surface in question. */
export function explainSpot(
  project: Project,
  geometry: Geometry,
  level: Level,
  agent: Agent,
  point: Vec3,
): SpotExplanation {
  const survey = new Survey(project, geometry, level, agent)
  const asked = survey.local(point)
  const { above, below } = SURFACE_SEARCH_YARDS
  const spot =
    survey.triangleAt(asked) === undefined
      ? (survey.floorNear(asked, 0, below) ?? survey.floorNear(asked, above, 0))
      : asked
  const place = {
    position: toShownWorld(geometry.frame, spot ?? asked),
    tile: tileAt(project.bake, spot ?? asked),
  }
  if (project.navmesh)
    return { ...place, ...onOpenedNavMesh(survey, spot ?? asked, afterBake(survey, spot ?? asked)) }
  if (!spot)
    return {
      stage: 'no-surface',
      ...place,
      message: `The map has no surface within ${above} yd above or ${below} yd below this point.`,
    }

  const diagnosis = diagnoseWith(survey, project, spot)
  if (!diagnosis) return { ...place, ...afterBake(survey, spot) }
  const { stage, cause, measured, limit, unit } = diagnosis
  const edits = searchForFix(survey, diagnosis, spot)
  return {
    stage,
    ...place,
    message: `Not walkable: ${cause}.`,
    measured,
    limit,
    unit,
    fix: edits && { title: titleOf(edits), edits },
  }
}

function diagnoseWith(survey: Survey, project: Project, spot: Vec3): Diagnosis | undefined {
  const tile = inspectTile(
    project,
    project.agents[survey.agentIndex]!,
    geometryFor(survey, project),
    tileAt(project.bake, spot),
  )
  return diagnose({ survey, project, tile }, spot)
}

/** Of all that makes geometry, a remedy changes only which maps are two-sided. */
function geometryFor({ geometry, project: real }: Survey, { maps }: Project): Geometry {
  if (maps === real.maps) return geometry
  const floorSides = geometry.floorSides.map((side, triangle) =>
    side === FLOOR_SIDE.front && maps[mapOf(geometry, triangle)]?.facing === 'both' ? FLOOR_SIDE.both : side,
  )
  return { ...geometry, floorSides }
}

function afterBake(survey: Survey, spot: Vec3): Pick<SpotExplanation, 'stage' | 'message' | 'fix'> {
  const { navmesh, stepYards, reachable, spawns } = survey
  const found = navmesh.open.nearest(spot, {
    sideYards: survey.project.bake.cellSizeYards,
    upDownYards: stepYards,
  })
  if (!found && survey.project.navmesh) {
    const message =
      "Not walkable. Why not cannot be told: that needs Recast's voxels, and this navmesh was baked elsewhere."
    return { stage: 'not-explained', message }
  }
  if (!found) {
    const edits = [{ path: ['bake', 'pruneIslands'], value: false }]
    return {
      stage: 'pruned',
      message: 'Not walkable: it was baked, and then pruned because no spawn reaches it.',
      fix: { title: titleOf(edits), edits },
    }
  }
  const polygon = navmesh.graph.polygonOf(found.polygon)!
  const byDoor = explainDoor(navmesh, spawns, polygon)
  if (byDoor) return { stage: 'door', message: byDoor }
  if (spawns.length === 0 || reachable.has(polygon))
    return { stage: 'walkable', message: 'This is walkable.' }
  return {
    stage: 'island',
    message: 'This has navmesh, but no spawn reaches it. Ask about the ground that should lead here.',
  }
}

/** Breadth first, since a change may only uncover the next stage that removes the spot. */
function searchForFix(survey: Survey, first: Diagnosis, spot: Vec3): Edit[] | undefined {
  const open = [{ project: survey.project, diagnosis: first, edits: [] as Edit[] }]
  for (const { project, diagnosis, edits } of open) {
    for (const edit of remediesFor(diagnosis, project, survey.agentIndex)) {
      if (edits.some(({ path }) => path.join() === edit.path.join())) continue
      const changed = withEdits(project, [edit])
      const next = diagnoseWith(survey, changed, spot)
      if (!next) return [...edits, edit]
      if (edits.length + 1 < MOST_CHANGES)
        open.push({ project: changed, diagnosis: next, edits: [...edits, edit] })
    }
  }
  return undefined
}
