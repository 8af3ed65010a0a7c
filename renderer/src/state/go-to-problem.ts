import type { Problem } from '@drover/core/internal/problems'
import { placeProblems } from '@drover/core/internal/settings'
import { toLocal } from '@drover/core/internal/space'
import type { Documents } from './documents/document-store.ts'
import { documents } from './documents/index.ts'
import { backToScenario } from './playback/on-show.ts'
import { stopAt } from './playback/playback.ts'
import { results } from './results/results.ts'
import { bringIntoView, explainActor, showText } from './view.ts'

/** A problem may also have a moment in the run, and an actor whom it befell. */
export interface StudioProblem extends Problem {
  readonly atMs?: number | undefined
  readonly actor?: string
}

/** Shows every place that a problem has: its line, its spot on the map, its moment, its actor. */
export function goToProblem(problem: StudioProblem, { takesFocus = true } = {}): void {
  const { file, line, column, position, atMs, actor } = withLine(problem, documents)
  const { geometry } = results
  if (file !== undefined && file in documents.parsed) showText(file, line, column, takesFocus)
  if (position && geometry) bringIntoView([toLocal(geometry.frame, position)])
  if (atMs !== undefined || actor !== undefined) backToScenario()
  if (atMs !== undefined) stopAt(atMs)
  if (actor !== undefined) explainActor(actor)
}

/** Gives a problem that only has a path the line of that path in the present text. */
export function withLine(problem: StudioProblem, { files }: Documents): StudioProblem {
  const { file = '', line } = problem
  const text = files[file]
  return line === undefined && typeof text === 'string' ? placeProblems(text, file, [problem])[0]! : problem
}
