import { bakedAgent, type BakeEstimate } from '@drover/core/internal/bake/tiles'
import { counted, figure } from '@drover/core/internal/problems'
import type { ReactNode } from 'react'
import { useStudio } from '../../commands/watch-studio.ts'
import { ProblemCallout } from '../../controls/callout.tsx'
import { projectOf, useDocuments } from '../../documents/index.ts'
import { useNeedsBake, useResults } from '../../engine/results.ts'
import { Facts } from '../../forms/document-form.tsx'
import { useAgentChoice } from '../../validation/agent-choice.tsx'
import { viewedAgent } from '../../validation/store.ts'

/** What the next bake will take and use, or why it is refused, and what the last one gave. */
export function BakeFigures(): ReactNode {
  const project = useDocuments(projectOf)
  const { estimate, failure, baked } = useResults()
  const needsBake = useNeedsBake()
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
          Estimate: needsBake && estimate ? describe(estimate) : undefined,
          'Rounded to':
            rounded &&
            `height ${figure(rounded.heightYards)}, radius ${figure(rounded.radiusYards)}, climb ${figure(rounded.climbYards)} yd`,
          Walkable: stats && `${figure(stats.walkableSquareYards, 0)} yd²`,
          Polygons: stats && `${figure(stats.polygons)} in ${counted(stats.tiles, 'tile')}`,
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
