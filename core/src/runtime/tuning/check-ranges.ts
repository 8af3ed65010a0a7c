import type { RuleProblem } from './rule-problem.ts'
import { CLASS_NAMES } from './class-settings.ts'
import type { Tuning } from './sections.ts'

/** A distance that one behaviour brings a bot to, or drives it out of. */
interface Range {
  readonly source: string
  readonly yards: number
  readonly path: readonly string[]
}

/** Where one behaviour brings a bot inside the range that another drives it out of, so that it runs to and fro. */
export function overlappingRanges(tuning: Tuning): RuleProblem[] {
  const problems = new Map<string, RuleProblem>()
  for (const name of CLASS_NAMES) {
    for (const retreat of retreatsOf(tuning, name)) {
      for (const approach of approachesOf(tuning, name)) {
        if (approach.yards > retreat.yards) continue
        const [inward, outward] = [approach.path.join('.'), retreat.path.join('.')]
        problems.set(`${inward} ${outward}`, {
          code: 'overlapping-ranges',
          severity: 'warning',
          path: approach.path,
          sources: [approach.source, retreat.source],
          message: `${inward} (${approach.yards} yd) brings a bot inside ${outward} (${retreat.yards} yd), which drives it out again.`,
          remedy: 'Make the range that it approaches to the longer of the two.',
        })
      }
    }
  }
  return [...problems.values()]
}

type Name = (typeof CLASS_NAMES)[number]

function retreatsOf(tuning: Tuning, name: Name): Range[] {
  const { kiting, positionFinder } = tuning.behaviours
  const { kites, deadZoneYards, without } = tuning.classes[name]
  const ranges = ownRanges(tuning, name, 'awayFrom')
  if (kites && kiting.enabled && !without.includes('kiting'))
    ranges.push({ ...kiting, yards: kiting.startYards, path: ['behaviours', 'kiting', 'startYards'] })
  if (deadZoneYards > 0 && positionFinder.enabled && !without.includes('positionFinder'))
    ranges.push({ ...positionFinder, yards: deadZoneYards, path: ['classes', name, 'deadZoneYards'] })
  return ranges
}

function approachesOf(tuning: Tuning, name: Name): Range[] {
  const { combatMovement, rolePositioning } = tuning.behaviours
  const { rangeYards, roles, without } = tuning.classes[name]
  const ranges = ownRanges(tuning, name, 'toward')
  if (combatMovement.enabled && !without.includes('combatMovement'))
    ranges.push({ ...combatMovement, yards: rangeYards, path: ['classes', name, 'rangeYards'] })
  if (!rolePositioning.enabled || without.includes('rolePositioning')) return ranges
  for (const role of roles) {
    const key = role === 'tank' ? 'meleeYards' : (`${role}Yards` as const)
    const path = ['behaviours', 'rolePositioning', key]
    ranges.push({ ...rolePositioning, yards: rolePositioning[key], path })
  }
  return ranges
}

/** One that waits for low health, a cast or a hazard is meant to overrule the usual range for a while. */
function ownRanges({ ownBehaviours }: Tuning, name: Name, way: 'toward' | 'awayFrom'): Range[] {
  return Object.entries(ownBehaviours).flatMap(([key, { enabled, source, when, goal }]) => {
    const isAtEnemy = goal[way] === 'target' || goal[way] === 'nearestEnemy'
    const isPassing = when.healthBelowPercent !== undefined || when.targetCasting || when.inHazard
    if (!enabled || !isAtEnemy || isPassing || when.roles || when.classes?.includes(name) === false) return []
    const yards = way === 'toward' ? goal.yards : Math.min(goal.yards, when.enemyWithinYards ?? Infinity)
    return { source, yards, path: ['ownBehaviours', key, 'goal', 'yards'] }
  })
}
