export { BehaviourScheduler } from './behaviour-scheduler.ts'
export type { TunedBehaviour } from './list.ts'
