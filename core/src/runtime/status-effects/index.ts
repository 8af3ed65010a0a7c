export * from './aura.ts'
export { StatusEffects } from './status-effects.ts'
