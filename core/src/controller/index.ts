export { MovementController, type ActorMover, type ControllerOptions } from './movement-controller.ts'
