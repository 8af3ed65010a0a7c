import { figure } from '@drover/core/internal/problems'
import { PROJECT_FILE } from '@drover/core/internal/project'
import type { ReactNode } from 'react'
import { importMap } from '../commands/file-commands.ts'
import { bake } from '../commands/run-commands.ts'
import { Callout, Empty } from '../controls/callout.tsx'
import { CommandButton } from '../controls/command-button.tsx'
import { projectOf, useDocuments } from '../documents/index.ts'
import { retry } from '../engine/derive.ts'
import { hasLevel, useIsBakeAwaited, useResults } from '../engine/results.ts'
import { useFault } from '../forms/document-form.tsx'
import { goToProblem } from '../problems/go-to-problem.ts'

/** Says why the viewport is empty or out of date, and offers the way on. */
export function NextStep(): ReactNode {
  const hasMap = useDocuments((documents) => hasLevel(projectOf(documents)))
  const hasGeometry = useResults((results) => results.geometry !== undefined)
  const wasBaked = useResults((results) => results.baked !== undefined)
  const slowMs = useResults(({ isAutoBake, estimate }) => (isAutoBake ? estimate?.timeMs : undefined))
  const failed = useResults((results) => results.failure?.problems[0])
  const isBakeAwaited = useIsBakeAwaited()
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
      <Empty action={<CommandButton command={importMap} text="Import a map" primary />}>
        This project has no map yet. Choose an OBJ or glTF file, or drop one here.
      </Empty>
    )
  }
  if (!hasGeometry) return <Empty>Reading the map…</Empty>
  if (!isBakeAwaited) return null
  return (
    <Callout severity="note" action={<CommandButton command={bake} text="Bake now" primary />}>
      {wasBaked ? 'The navmesh is out of date.' : 'The map has no navmesh yet.'}{' '}
      <span className="dim">
        {slowMs === undefined
          ? 'Auto-bake is off.'
          : `The bake will take about ${figure(slowMs / 1000, 0)} s, so it waits for you.`}
      </span>
    </Callout>
  )
}
