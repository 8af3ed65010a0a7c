import { useEffect, type ReactNode } from 'react'
import { useStudio, watchStudio } from '../commands/watch-studio.ts'
import { Segmented } from '../controls/segmented.tsx'
import { useView } from '../view/view-store.ts'
import { Card } from '../viewport/card.tsx'
import { AgentChoice, useAgentChoice } from './agent-choice.tsx'
import { PatchLegend } from './patch-legend.tsx'
import { followWithAnswers } from './questions.ts'
import { followWithReport } from './report.ts'
import { shownChange, shownColouring } from './shown-patches.ts'
import { useValidation, type Colouring } from './store.ts'
import { TOOL_CARDS, ToolCard } from './tool-cards.tsx'
import './validation.css'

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

/** What the navmesh tools have found, over a corner of the viewport. */
export function NavmeshCard(): ReactNode {
  useEffect(followStudio, [])
  const isAtSpot = useView(({ tool }) => tool === 'why' || tool === 'stages')
  const cardSide = useValidation((state) => state.cardSide)
  const hasToolCard = useView(({ tool }) => tool in TOOL_CARDS)
  const toolSide = isAtSpot ? cardSide : 'right'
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
      </div>
    </>
  )
}

/** Looks once a change has run its course: in the middle of one, the stores may not yet agree. */
function followStudio(): () => void {
  const look = (): void =>
    queueMicrotask(() => {
      followWithAnswers()
      followWithReport()
    })
  look()
  return watchStudio(look)
}

function ViewsCard(): ReactNode {
  const colouring = useValidation((state) => state.colouring)
  const failure = useValidation(({ failures }) => failures.islands)
  const patches = useStudio(shownColouring)
  const { ids } = useAgentChoice()
  if (!colouring) return null
  return (
    <Card title="Navmesh view" onClose={() => useValidation.setState({ colouring: undefined })}>
      {ids.length > 1 && <AgentChoice label="Agent shown" />}
      <Segmented
        label="Colour by"
        value={colouring}
        choices={COLOURINGS}
        onChange={(chosen) => useValidation.setState({ colouring: chosen })}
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
      <Card title="Last rebake" onClose={() => useValidation.setState({ change: undefined })}>
        <PatchLegend patches={patches} />
      </Card>
    )
  )
}
