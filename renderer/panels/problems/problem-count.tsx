import type { ReactNode } from 'react'
import { useProblems } from '../../problems/use-problems.ts'

/** Notes are not counted: they ask for nothing. */
export function ProblemCount(): ReactNode {
  const pressing = useProblems().filter(({ severity }) => severity !== 'note')
  return pressing[0] && <span className={`badge severity-${pressing[0].severity}`}>{pressing.length}</span>
}
