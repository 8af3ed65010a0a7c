export { ActorTable, GOAL, NO_PATH } from './actor-table.ts'
export { NOBODY } from './columns.ts'
export type { Points } from './poses.ts'
