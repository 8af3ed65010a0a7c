import { counted, figure } from '../../problems/index.ts'
import { forAgent, type Project } from '../../project/index.ts'
import type { Finding } from './finding.ts'

/** The subject of the one finding that stands for an agent's rooftops and sealed pockets. */
export const SCENERY = 'scenery'

const isScenery = ({ code, subject }: Finding): boolean => code === 'island' && subject === SCENERY

/** One finding in place of each agent's islands that no player meets. The largest must come first. */
export function foldScenery(project: Project, findings: readonly Finding[]): Finding[] {
  const isFolded = (finding: Finding): boolean => isScenery(finding) && finding.waived === undefined
  const firsts = new Set<string | undefined>()
  return findings.flatMap((finding) => {
    if (!isFolded(finding)) return finding
    if (firsts.has(finding.agent)) return []
    firsts.add(finding.agent)
    return folded(
      project,
      findings.filter((other) => isFolded(other) && other.agent === finding.agent),
    )
  })
}

function folded(project: Project, islands: readonly Finding[]): Finding {
  const largest = islands[0]!
  const parts = islands.map(({ position, squareYards }) => ({
    position: position!,
    squareYards: squareYards!,
  }))
  const total = parts.reduce((sum, { squareYards }) => sum + squareYards, 0)
  const isOpened = project.navmesh !== undefined && largest.agent === project.agents[0]!.id
  const mayPrune = !isOpened && forAgent(project.spawns, largest.agent!).length > 0
  const what =
    islands.length > 1
      ? `${counted(islands.length, 'rooftop or sealed pocket', 'rooftops and sealed pockets')}, ${figure(total, 0)} yd² in all, cannot be reached. Nothing stands on them, and nobody can fall onto them. This is the largest, with ${figure(largest.squareYards!, 0)} yd².`
      : `A rooftop or sealed pocket of ${figure(total, 0)} yd² cannot be reached. Nothing stands on it, and nobody can fall onto it.`
  const pruning = isOpened
    ? ''
    : ` To remove such navmesh, ${mayPrune ? '' : 'add a spawn and '}turn on bake.pruneIslands.`
  return {
    ...largest,
    squareYards: Number(total.toFixed(1)),
    parts,
    message: what,
    remedy: `Put a marker on ground that should be reached, to see where it is cut off.${pruning}`,
    fix: mayPrune
      ? { title: 'Prune all islands', edits: [{ path: ['bake', 'pruneIslands'], value: true }] }
      : undefined,
  }
}
