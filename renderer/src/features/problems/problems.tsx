import { coordinates } from '@drover/core/internal/problems'
import type { ReactNode } from 'react'
import { goToProblem, type StudioProblem } from '../../state/go-to-problem.ts'
import { useStudio } from '../../state/hooks.ts'
import { shownTime } from '../../state/playback/playback.ts'
import { allProblems } from '../../state/results/problems.ts'
import { SeverityIcon } from '../../widgets/callout.tsx'
import { Findings } from './findings.tsx'

export default function Problems(): ReactNode {
  const problems = useStudio(allProblems)
  return (
    <div className="scroll">
      {problems.length === 0 && (
        <p className="row dim">No problems in the files, the rules or the last run.</p>
      )}
      <ul>
        {problems.map((problem, index) => (
          <li key={index}>
            <button className="row wraps" onClick={() => goToProblem(problem, { takesFocus: false })}>
              <SeverityIcon severity={problem.severity} />
              <span className="spacer">
                {problem.message} <span className="dim">{problem.remedy}</span>
              </span>
              <small>{placeOf(problem)}</small>
            </button>
          </li>
        ))}
      </ul>
      <Findings />
    </div>
  )
}

function placeOf({ file, line, position, atMs }: StudioProblem): string {
  const parts = [
    file && (line ? `${file}:${line}` : file),
    position && coordinates(position),
    atMs !== undefined && shownTime(atMs),
  ]
  return parts.filter(Boolean).join(' · ')
}
