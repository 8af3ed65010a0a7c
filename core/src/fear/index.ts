export type { FearAdapters } from './adapters.ts'
