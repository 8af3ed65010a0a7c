export type { Footage, RecordedProblem } from './footage.ts'
export { problemHeat, type ProblemHeat } from './problem-heat.ts'
export { buffersOf, FootageRecorder } from './footage-recorder.ts'
