import type { ComponentType, ReactNode } from 'react'
import { Empty } from '../../controls/callout.tsx'
import { LevelView } from '../../editor/inspector/level-view.tsx'
import { useView, type NamedSelection } from '../../view/view-store.ts'
import { ActorView } from './actor-view.tsx'
import { ScenarioView } from './scenario-view.tsx'
import { TuningView } from './tuning-view.tsx'

const VIEWS: Record<NamedSelection['kind'], ComponentType<{ id: string }>> = {
  scenario: ScenarioView,
  actor: ActorView,
  tuning: TuningView,
}

export default function Inspector(): ReactNode {
  const selection = useView((view) => view.selection)
  if (!selection)
    return <Empty>Select something in the Outliner or the viewport, to see and change its settings.</Empty>
  if (selection.kind === 'level') return <LevelView targets={selection.targets} />
  const View = VIEWS[selection.kind]
  return <View key={selection.id} id={selection.id} />
}
