import type { ComponentType, ReactNode } from 'react'
import { useStudio } from '../../state/hooks.ts'
import { view, type NamedSelection } from '../../state/view.ts'
import { Empty } from '../../widgets/callout.tsx'
import { LevelView } from './level/level-view.tsx'
import { ActorView } from './scenario/actor-view.tsx'
import { ScenarioView } from './scenario/scenario-view.tsx'
import { TuningView } from './tuning/tuning-view.tsx'

const VIEWS: Record<NamedSelection['kind'], ComponentType<{ id: string }>> = {
  scenario: ScenarioView,
  actor: ActorView,
  tuning: TuningView,
}

export default function Inspector(): ReactNode {
  const selection = useStudio(() => view.selection)
  if (!selection)
    return <Empty>Select something in the Outliner or the viewport, to see and change its settings.</Empty>
  if (selection.kind === 'level') return <LevelView targets={selection.targets} />
  const View = VIEWS[selection.kind]
  return <View key={selection.id} id={selection.id} />
}
