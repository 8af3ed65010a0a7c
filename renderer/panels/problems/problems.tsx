import { coordinates } from '@drover/core/internal/problems'
import type { ReactNode } from 'react'
import { Empty, SeverityIcon } from '../../controls/callout.tsx'
import { shownTime } from '../../playback/playback.ts'
import { goToProblem, type StudioProblem } from '../../problems/go-to-problem.ts'
import { useProblems } from '../../problems/use-problems.ts'

export default function Problems(): ReactNode {
  const problems = useProblems()
  if (problems.length === 0) return <Empty>No problems in the files, the rules or the last run.</Empty>
  return (
    <ul className="scroll">
      {problems.map((problem, index) => (
        <li key={index}>
          <button className="row wraps" onClick={() => goToProblem(problem)}>
            <SeverityIcon severity={problem.severity} />
            <span className="spacer">
              {problem.message} <span className="dim">{problem.remedy}</span>
            </span>
            <small>{placeOf(problem)}</small>
          </button>
        </li>
      ))}
    </ul>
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
