export * from './aura.ts'
export { Controls } from './controls.ts'
