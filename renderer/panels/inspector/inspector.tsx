import type { ComponentType, ReactNode } from 'react'
import { Empty } from '../../controls/callout.tsx'
import { useView, type Selection } from '../../view/view-store.ts'
import { ActorView } from './actor-view.tsx'
import { MapView } from './map-view.tsx'
import { ScenarioView } from './scenario-view.tsx'
import { TuningView } from './tuning-view.tsx'

const VIEWS: Record<Selection['kind'], ComponentType<{ id: string }>> = {
  map: MapView,
  scenario: ScenarioView,
  actor: ActorView,
  tuning: TuningView,
}

export default function Inspector(): ReactNode {
  const selection = useView((view) => view.selection)
  if (!selection) return <Empty>Select something in the outliner, or click an actor in the viewport.</Empty>
  const View = VIEWS[selection.kind]
  return <View key={selection.id} id={selection.id} />
}
