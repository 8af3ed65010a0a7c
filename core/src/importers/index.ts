export { describeChange, type Proposal } from './changes.ts'
export { proposeTuning, TUNING_EXTENSIONS } from './import-tuning.ts'
export { PRESETS } from './presets.ts'
