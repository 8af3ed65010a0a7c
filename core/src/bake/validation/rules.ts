import { capsuleOn, type Prism } from '../../runtime/navigation/index.ts'
import { lacksMap } from '../opened/index.ts'
import { recipeOf } from '../tiles/index.ts'
import { grown, overlaps, rectRound, type Rect } from './patch/rect.ts'
import type { Rules } from './patch/site.ts'
import type { Survey } from './survey.ts'

/** Past the navmesh's margin on both sides of a ledge, this is room to find what lies below it. */
const SPARE_MARGIN_YARDS = 2

export function rulesOf(survey: Survey): Rules {
  const { project, geometry, navmesh, agentIndex, isOpened, stepYards } = survey
  const asked = project.agents[agentIndex]!
  const { heightYards, radiusYards, climbYards } = survey.agent
  const { cellSizeYards, cellHeightYards, maxEdgeErrorCells } = project.bake
  const recipe = recipeOf(project, asked, geometry.frame)
  const hasMap = !(isOpened && lacksMap(project))
  return {
    agent: {
      heightYards: asked.heightYards,
      radiusYards: asked.radiusYards,
      climbYards: asked.climbYards,
      slopeDegrees: asked.slopeDegrees,
    },
    baked: { heightYards, radiusYards, climbYards },
    body: capsuleOn(navmesh.data),
    cellSizeYards,
    cellHeightYards,
    maxEdgeErrorCells,
    stepYards,
    marginYards: 2 * Math.max(radiusYards, cellSizeYards) + SPARE_MARGIN_YARDS,
    hasMap,
    checksMap: agentIndex === 0 && hasMap,
    bounds: isOpened ? project.navmesh?.window && survey.extent : recipe.bounds,
    cutOuts: recipe.areaVolumes.flatMap(({ area, outline, bounds }) =>
      area === undefined ? { outline, bounds } : [],
    ),
    overrides: (isOpened ? [] : recipe.overrides).map(({ outline, bounds, minUpward, climbCells }) => ({
      outline,
      bounds,
      minUpward,
      climbYards: climbCells === undefined ? undefined : climbCells * cellHeightYards,
    })),
  }
}

/** The part that can touch `rect`, so that an edit elsewhere leaves its key alone. */
export function rulesIn(rules: Rules, rect: Rect): Rules {
  if (rules.cutOuts.length + rules.overrides.length === 0) return rules
  const known = grown(rect, rules.marginYards)
  const isNear = ({ outline }: Prism): boolean => overlaps(known, rectRound(outline))
  return { ...rules, cutOuts: rules.cutOuts.filter(isNear), overrides: rules.overrides.filter(isNear) }
}
