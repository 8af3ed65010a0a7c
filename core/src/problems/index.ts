export { DroverError, messageOf } from './drover-error.ts'
export { formatProblem, type Place, type Problem, type Severity } from './problem.ts'
export { suggestName } from './suggest-name.ts'
export { coordinates, counted, figure, rounded } from './wording.ts'
