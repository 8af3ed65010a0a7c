// Recast calls a bake with no polygons a success. Here it is an error, and this works out why it happened.
import { DroverError, figure, type Problem } from '../../problems/index.ts'
import { PROJECT_FILE, type Agent, type Project } from '../../project/index.ts'
import { length, subtract } from '../../space/index.ts'
import { areaVector, FLOOR_SIDE, triangleAt, type Geometry } from '../geometry/index.ts'
import type { BakePlan } from './plan.ts'

type Cause = Pick<Problem, 'message' | 'remedy' | 'path'>

/** How much larger one kind of face must be than the floor, to be taken for what was meant as the floor. */
const DOMINANCE = 2

export function emptyBakeError(
  project: Project,
  agent: Agent,
  geometry: Geometry,
  plan: BakePlan,
): DroverError {
  const { message, ...cause } = causeOf(project, agent, geometry, plan)
  const whose = project.agents.length > 1 ? ` for the agent "${agent.id}"` : ''
  return new DroverError({
    code: 'empty-bake',
    file: PROJECT_FILE,
    message: `Nothing is walkable${whose}. ${message}`,
    ...cause,
  })
}

function causeOf(project: Project, agent: Agent, geometry: Geometry, { recipe, tiles }: BakePlan): Cause {
  const { voxels } = recipe
  if (tiles.length === 0) {
    return {
      message: 'No part of the map is inside the bake bounds.',
      remedy: 'Move or remove bake.bounds.',
      path: ['bake', 'bounds'],
    }
  }

  const [width, height, depth] = subtract(geometry.bounds.max, geometry.bounds.min)
  const smallestYards = (voxels.minRegionCells + 2 * voxels.radiusCells + 2) * voxels.cellSizeYards
  if (Math.max(width, height, depth) < smallestYards) {
    return {
      message: `The whole map is ${figure(width)} by ${figure(depth)} yd, too small for an agent ${figure(2 * agent.radiusYards)} yd wide.`,
      remedy: 'The unit is probably wrong: correct world.worldUnitsPerYard.',
      path: ['world', 'worldUnitsPerYard'],
    }
  }

  const faces = squareYardsByFacing(geometry, voxels.minUpward)
  if (faces.down > DOMINANCE * faces.up && faces.down * DOMINANCE > faces.alongZ) {
    return {
      message: 'Its floors face down.',
      remedy: 'Set the map\'s facing to "flipped", or correct its normals and import it again.',
      path: ['maps', 0, 'facing'],
    }
  }
  if (faces.alongZ > DOMINANCE * faces.up && depth < height) {
    const other = project.maps[0]?.up === 'z' ? 'y' : 'z'
    return {
      message: 'The map seems to lie on its side.',
      remedy: `Set the map's up axis to "${other}".`,
      path: ['maps', 0, 'up'],
    }
  }

  const path = ['agents', project.agents.indexOf(agent)]
  if (faces.up === 0) {
    return {
      message: `Every face is steeper than ${figure(agent.slopeDegrees)}°.`,
      remedy: "Check the map's up axis, or raise the agent's slopeDegrees.",
      path,
    }
  }
  const markup =
    recipe.bounds || recipe.areaVolumes.some(({ area }) => area === undefined)
      ? ' the bake bounds, unwalkable areas,'
      : ''
  return {
    message: `It has ${figure(faces.up, 1)} yd² of gentle ground, but no patch has room for an agent ${figure(agent.heightYards)} yd tall and ${figure(2 * agent.radiusYards)} yd wide.`,
    remedy: `Check${markup} the unit (the map is ${figure(width, 1)} by ${figure(depth, 1)} yd), or make the agent or bake.minRegionCells smaller.`,
    path,
  }
}

function squareYardsByFacing(
  geometry: Geometry,
  minUpward: number,
): Record<'up' | 'down' | 'alongZ', number> {
  const totals = { up: 0, down: 0, alongZ: 0 }
  geometry.floorSides.forEach((side, triangle) => {
    if (side === FLOOR_SIDE.neither) return
    const vector = areaVector(triangleAt(geometry, triangle))
    const area = length(vector)
    if (Math.abs(vector[1]) >= minUpward * area)
      totals[vector[1] > 0 || side === FLOOR_SIDE.both ? 'up' : 'down'] += area
    else if (Math.abs(vector[2]) >= minUpward * area) totals.alongZ += area
  })
  return totals
}
