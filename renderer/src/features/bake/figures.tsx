import { placesLinks } from '@drover/core/internal/bake/links'
import { bakedAgent, type BakeEstimate } from '@drover/core/internal/bake/tiles'
import { counted, figure } from '@drover/core/internal/problems'
import type { ReactNode } from 'react'
import { documents, projectOf } from '../../state/documents/index.ts'
import { useStore, useStudio } from '../../state/hooks.ts'
import { estimated, viewedAgent } from '../../state/results/navmesh.ts'
import { results } from '../../state/results/results.ts'
import { useAgentChoice } from '../../widgets/agent-choice.tsx'
import { ProblemCallout } from '../../widgets/callout.tsx'
import { Facts } from '../../widgets/forms/document-form.tsx'

/** What the next bake will take and use, or why it is refused, and what the last one gave. */
export function BakeFigures(): ReactNode {
  const project = useStore(documents, projectOf)
  const estimate = useStudio(() => estimated.current)
  const failure = useStudio(() => results.failure)
  const baked = useStudio(() => results.baked)

  const stats = useStudio(viewedAgent)?.stats
  const { index } = useAgentChoice()
  const rounded = project && bakedAgent(project.bake, project.agents[index]!)
  return (
    <div className="bake-figures">
      {failure?.step === 'bake' &&
        failure.problems
          .filter(({ severity }) => severity === 'error')
          .map((problem, slot) => <ProblemCallout key={slot} problem={problem} />)}
      <Facts
        facts={{
          Estimate: estimate && describe(estimate),
          'Rounded to':
            rounded &&
            `height ${figure(rounded.heightYards)}, radius ${figure(rounded.radiusYards)}, climb ${figure(rounded.climbYards)} yd`,
          Walkable: stats && `${figure(stats.walkableSquareYards, 0)} yd²`,
          Polygons: stats && `${figure(stats.polygons)} in ${counted(stats.tiles, 'tile')}`,
          Placed:
            rounded && placesLinks(rounded) && stats
              ? `${counted(stats.drops, 'drop')}, ${counted(stats.jumps, 'jump')}`
              : undefined,
          'Baked in':
            baked &&
            stats &&
            `${figure(baked.tookMs / 1000)} s: ${counted(stats.bakedTiles, 'tile')} baked, ${figure(stats.cachedTiles)} cached`,
        }}
      />
    </div>
  )
}

function describe({ tiles, tilesToBake, timeMs, memoryMegabytes }: BakeEstimate): string {
  const time = timeMs < 1000 ? 'under 1 s' : `about ${figure(timeMs / 1000, 0)} s`
  return `${figure(tilesToBake)} of ${counted(tiles, 'tile')}, ${time}, ${figure(memoryMegabytes)} MB`
}
