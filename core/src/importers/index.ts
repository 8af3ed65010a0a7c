export { describeChange, type Change, type Proposal } from './changes.ts'
export { proposeTuning, TUNING_EXTENSIONS } from './import-tuning.ts'
export { PRESETS, type Preset } from './presets.ts'
