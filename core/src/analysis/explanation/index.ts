// An entry of its own, so that the studio's page can explain a run without loading what it takes to make one.
export { explain, type Explanation } from './explain.ts'
export type { ExplainedFear, RefusedGoal } from './explain-fear.ts'
export type { ExplainedRequest } from './explain-requests.ts'
export { bareLaneOf, laneOf, type Lane } from './lane.ts'
export { seconds } from '../judge/wording.ts'
