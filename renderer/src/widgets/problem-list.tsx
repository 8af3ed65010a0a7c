import type { Problem } from '@drover/core/internal/problems'
import type { ReactNode } from 'react'
import { ProblemCallout } from './callout.tsx'

export function ProblemList({ problems }: { problems: readonly Problem[] }): ReactNode {
  if (problems.length === 0) return null
  return (
    <div className="exchange-problems" role="status">
      {problems.map((problem, index) => (
        <ProblemCallout key={index} problem={problem} />
      ))}
    </div>
  )
}
