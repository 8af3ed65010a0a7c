import type { ReactNode } from 'react'
import { useStudio } from '../../commands/watch-studio.ts'
import { useProblems } from '../../problems/use-problems.ts'
import { openFindings } from '../../validation/report.ts'

/** Notes are not counted: they ask for nothing. */
export function ProblemCount(): ReactNode {
  const pressing = [...useProblems(), ...useStudio(openFindings)].filter(
    ({ severity }) => severity !== 'note',
  )
  const worst = pressing.some(({ severity }) => severity === 'error') ? 'error' : 'warning'
  return pressing.length > 0 && <span className={`badge severity-${worst}`}>{pressing.length}</span>
}
