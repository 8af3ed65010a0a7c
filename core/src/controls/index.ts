export * from './aura.ts'
