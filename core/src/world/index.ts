export { fightsInMelee, type Actor, type Placement } from './actor.ts'
export type { WorldEvent, WorldRequest } from './events.ts'
export { isInside, isInsideAny, type Area } from './hazard.ts'
export { World } from './world.ts'
