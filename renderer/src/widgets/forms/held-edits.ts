// Two fields may constrain each other, as the ends of a range do. An edit that only the other's old value forbids is
// held, and is made as soon as an edit of another field allows it, in the same step to undo.
import type { Problem } from '@drover/core/internal/problems'
import type { FileSet } from '@drover/core/internal/project'
import { signal } from '@preact/signals-core'
import { useEffect, useState } from 'react'
import type { Gesture } from '../../state/documents/document-store.ts'
import { documents } from '../../state/documents/index.ts'
import { useStudio } from '../../state/hooks.ts'

/** Makes an edit, or says why not. */
type Attempt = (gesture: Gesture | undefined) => Problem | undefined

interface Refused {
  /** Any object that stands for the field. */
  readonly field: object
  readonly problem: Problem
  /** The refusal lasts only as long as these, so an undo or an edit elsewhere ends it. */
  readonly files: FileSet
  readonly held: Attempt | undefined
}

const lastRefused = signal<Refused>()

const refusedNow = (): Refused | undefined =>
  lastRefused.value?.files === documents.files ? lastRefused.value : undefined

export function submitEdit(field: object, attempt: Attempt, gesture?: Gesture): void {
  const [other, step] = [refusedNow(), gesture ?? {}]
  const problem = attempt(step)
  // Where a drag happens to end is no wish to hold on to.
  if (problem) refuse(field, problem, gesture ? undefined : attempt)
  else if (other?.held && other.field !== field) refuse(other.field, other.held(step), other.held)
  else lastRefused.value = undefined
}

function refuse(field: object, problem: Problem | undefined, attempt: Attempt | undefined): void {
  const held = problem?.code === 'bad-range' ? attempt : undefined
  const remedy = 'Change the other, and this one takes what you typed.'
  lastRefused.value = problem && {
    field,
    held,
    files: documents.files,
    problem: held ? { ...problem, remedy } : problem,
  }
}

export function refusalAt(field: object): Problem | undefined {
  const refused = refusedNow()
  return refused?.field === field ? refused.problem : undefined
}

/** For a form's field: why its last edit was not made, and the way to make the next. */
export function useFieldEdit(): [Problem | undefined, (attempt: Attempt, gesture?: Gesture) => void] {
  const [field] = useState({})
  // What a field holds goes with it.
  useEffect(
    () => () => {
      if (refusalAt(field)) lastRefused.value = undefined
    },
    [field],
  )
  return [useStudio(() => refusalAt(field)), (attempt, gesture) => submitEdit(field, attempt, gesture)]
}
