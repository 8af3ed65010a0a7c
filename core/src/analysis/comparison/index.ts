export { isOfExpectation } from './balance.ts'
export { compareTunings, SEED_COUNT, withMode } from './compare.ts'
export type { Comparison, ScenarioComparison } from './compare.ts'
export { isHigherBetter, type MetricChange, type MetricChanges } from './metric-changes.ts'
export { shownMetricsOf, type Candidate } from './search/candidates.ts'
export { chooseDials, dialsOf, type Dial, type DialChoice } from './search/dials.ts'
export { defaultCandidates, SEARCH_LIMITS, searchTunings } from './search/search.ts'
export type { SearchResult } from './search/search.ts'
export { withValues } from './search/space.ts'
export {
  describeFaults,
  describeOutcome,
  describePassedOver,
  describeRemaining,
  describeValues,
} from './search/wording.ts'
export { COMPARISON_TASKS, type ComparisonPool, type NamedScenario } from './trials.ts'
export * from './wording.ts'
