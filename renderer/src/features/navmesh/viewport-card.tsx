import { formatProblem } from '@drover/core/internal/problems'
import type { ReactNode } from 'react'
import { useStore, useStudio } from '../../state/hooks.ts'
import { view } from '../../state/view.ts'
import { Card } from '../../viewport/card.tsx'
import { AgentChoice, useAgentChoice } from '../../widgets/agent-choice.tsx'
import { Segmented } from '../../widgets/segmented.tsx'
import { PatchLegend } from './patch-legend.tsx'
import { islandNumbers, lastRebake, pathTest } from './questions.ts'
import { shownChange, shownColouring } from './shown-patches.ts'
import { probes, type Colouring } from './store.ts'
import { TOOL_CARDS, ToolCard } from './tool-cards.tsx'

const COLOURINGS: { value: Colouring; name: string; help: string }[] = [
  { value: 'plain', name: 'Plain', help: 'One colour.' },
  { value: 'tile', name: 'Tiles', help: 'The squares that are baked one by one.' },
  { value: 'area', name: 'Areas', help: 'Each type of ground, with its cost.' },
  {
    value: 'island',
    name: 'Islands',
    help: 'What no spawn reaches or, without one, the largest part does not.',
  },
]

/** What the navmesh tools have found, over a corner of the viewport. `children` are more cards for that corner. */
export function NavmeshCard({ children }: { readonly children: ReactNode }): ReactNode {
  const isAtSpot = useStore(view, ({ tool }) => tool === 'why' || tool === 'stages')
  const cardSide = useStudio(() => view.cardSide)
  const hasToolCard = useStore(view, ({ tool }) => tool in TOOL_CARDS)
  // The card must not hide where a server cuts the path, which is toward its goal.
  const isCut = useStudio(() => view.tool === 'path' && pathTest.value?.server?.cut !== undefined)
  const toolSide = isAtSpot || isCut ? cardSide : 'right'
  // A small viewport has no room for the others beneath a tool's card.
  const isOpposite = hasToolCard && toolSide === 'right'
  return (
    <>
      <div className="navmesh-cards" data-side={toolSide}>
        <ToolCard />
      </div>
      <div
        className="navmesh-cards"
        data-side={isOpposite ? 'left' : 'right'}
        data-row={hasToolCard ? 'third' : undefined}
      >
        <ViewsCard />
        <ChangeCard />
        {children}
      </div>
    </>
  )
}

function ViewsCard(): ReactNode {
  const colouring = useStudio(() => probes.colouring)
  const failure = useStudio(() => islandNumbers.failure?.map(formatProblem).join(' '))
  const patches = useStudio(shownColouring)
  const { ids } = useAgentChoice()
  if (!colouring) return null
  return (
    <Card title="Navmesh view" onClose={() => probes.set({ colouring: undefined })}>
      {ids.length > 1 && <AgentChoice label="Agent shown" />}
      <Segmented
        label="Colour by"
        value={colouring}
        choices={COLOURINGS}
        onChange={(chosen) => probes.set({ colouring: chosen })}
      />
      {failure && <p className="severity-error">{failure}</p>}
      <PatchLegend patches={patches} />
    </Card>
  )
}

function ChangeCard(): ReactNode {
  const patches = useStudio(shownChange)
  return (
    patches && (
      <Card title="Last rebake" onClose={() => probes.set({ dismissed: lastRebake.value })}>
        <PatchLegend patches={patches} />
      </Card>
    )
  )
}
