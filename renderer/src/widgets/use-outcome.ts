import { useEffect, useState } from 'react'
import { dropJobs, runJob, type Job, type Outcome } from '../state/jobs.ts'

type Work<Value> = (job: Job) => Promise<Value>

/** Runs `work` as a job whenever it is another function, and gives its outcome. There is none while it runs. */
export function useOutcome<Value>(
  kind: string,
  label: string,
  work: Work<Value>,
): Outcome<Value> | undefined {
  const [latest, setLatest] = useState<{ work: Work<Value>; outcome: Outcome<Value> }>()
  useEffect(() => {
    void runJob(kind, label, work).then((outcome) => {
      if (outcome.status !== 'dropped') setLatest({ work, outcome })
    })
    return () => dropJobs(kind)
  }, [kind, label, work])
  return latest?.work === work ? latest.outcome : undefined
}
