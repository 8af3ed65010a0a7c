import type { ReactNode } from 'react'
import { useStudio } from '../../state/hooks.ts'
import { openFindings } from '../../state/results/findings.ts'
import { allProblems } from '../../state/results/problems.ts'

/** Notes are not counted: they ask for nothing. */
export function ProblemCount(): ReactNode {
  const pressing = [...useStudio(allProblems), ...useStudio(openFindings)].filter(
    ({ severity }) => severity !== 'note',
  )
  const worst = pressing.some(({ severity }) => severity === 'error') ? 'error' : 'warning'
  return pressing.length > 0 && <span className={`badge severity-${worst}`}>{pressing.length}</span>
}
