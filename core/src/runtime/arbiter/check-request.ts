import { DroverError } from '../../problems/index.ts'
import { unknownSource, type Tuning } from '../tuning/index.ts'
import type { MoveRequest } from './request.ts'

type Fields = Readonly<Record<string, unknown>>

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null
const isLength = (value: unknown): boolean => Number.isFinite(value) && (value as number) >= 0

const GOAL_SHAPES =
  'Give { kind: "point", point: [x, y, z] }, { kind: "chase", targetId, rangeYards } or ' +
  '{ kind: "follow", targetId, distanceYards, angleDegrees }, with finite numbers and no negative length.'

/** Throws unless `data` has the shape of a request. It runs on every request, so it is no schema. */
export function checkRequest(data: unknown): asserts data is MoveRequest {
  if (!isObject(data) || typeof data.source !== 'string') {
    const remedy = 'Give an object such as { source: "QUEST", goal }.'
    throw new DroverError({ code: 'bad-request', message: 'A request has no source.', remedy })
  }
  if (!isGoal(data.goal)) {
    const message = `A request from ${data.source} has no usable goal.`
    throw new DroverError({ code: 'bad-request', message, remedy: GOAL_SHAPES })
  }
}

export function priorityOf(source: string, { priorities }: Tuning): number {
  const priority = priorities[source]
  if (typeof priority !== 'number') throw new DroverError(unknownSource(source, Object.keys(priorities)))
  return priority
}

function isGoal(goal: unknown): boolean {
  if (!isObject(goal)) return false
  const { kind, point } = goal
  if (kind === 'point') return Array.isArray(point) && isPoint(point)
  if (typeof goal.targetId !== 'string') return false
  if (kind === 'chase') return isLength(goal.rangeYards)
  return kind === 'follow' && isLength(goal.distanceYards) && Number.isFinite(goal.angleDegrees)
}

function isPoint(list: readonly unknown[]): boolean {
  return list.length === 3 && Number.isFinite(list[0]) && Number.isFinite(list[1]) && Number.isFinite(list[2])
}
