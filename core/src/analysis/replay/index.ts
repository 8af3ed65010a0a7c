export type { Footage, RecordedProblem } from './footage.ts'
