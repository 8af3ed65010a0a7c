export { MovementController, type ActorMover } from './movement-controller.ts'
