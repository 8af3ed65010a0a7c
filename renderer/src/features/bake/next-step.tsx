import { figure } from '@drover/core/internal/problems'
import { PROJECT_FILE } from '@drover/core/internal/project'
import type { ReactNode } from 'react'
import { documents, projectOf } from '../../state/documents/index.ts'
import { goToProblem } from '../../state/go-to-problem.ts'
import { useStore, useStudio } from '../../state/hooks.ts'
import { hasLevel } from '../../state/results/geometry.ts'
import { baking, estimated, isBakeAwaited } from '../../state/results/navmesh.ts'
import { results, retry } from '../../state/results/results.ts'
import { Callout, Empty } from '../../widgets/callout.tsx'
import { CommandButton } from '../../widgets/command-button.tsx'
import { useFault } from '../../widgets/forms/document-form.tsx'

/** Says why the viewport is empty or out of date, and offers the way on. */
export function NextStep(): ReactNode {
  const hasMap = useStore(documents, (documents) => hasLevel(projectOf(documents)))
  const hasGeometry = useStore(results, (results) => results.geometry !== undefined)
  const wasBaked = useStore(results, (results) => results.baked !== undefined)
  const slowMs = useStudio(() => (baking.isAutoBake ? estimated.value?.timeMs : undefined))
  const failed = useStore(results, (results) => results.failure?.problems[0])
  const isAwaited = useStudio(isBakeAwaited)
  const fault = useFault(PROJECT_FILE)
  const failure = hasMap ? failed : fault

  if (failure) {
    return (
      <Callout
        severity={failure.severity}
        action={
          <>
            {(failure.line ?? failure.path ?? failure.position) && (
              <button className="button" onClick={() => goToProblem(failure)}>
                Show
              </button>
            )}
            {hasMap && (
              <button className="button" onClick={retry}>
                Try again
              </button>
            )}
          </>
        }
      >
        {failure.message} <span className="dim">{failure.remedy}</span>
      </Callout>
    )
  }
  if (!hasMap) {
    return (
      <Empty action={<CommandButton command="import" text="Import a map" primary />}>
        This project has no map yet. Choose an OBJ or glTF file, or drop one here.
      </Empty>
    )
  }
  if (!hasGeometry) return <Empty>Reading the map…</Empty>
  if (!isAwaited) return null
  return (
    <Callout severity="note" action={<CommandButton command="bake" text="Bake now" primary />}>
      {wasBaked ? 'The navmesh is out of date.' : 'The map has no navmesh yet.'}{' '}
      <span className="dim">
        {slowMs === undefined
          ? 'Auto-bake is off.'
          : `The bake will take about ${figure(slowMs / 1000, 0)} s, so it waits for you.`}
      </span>
    </Callout>
  )
}
