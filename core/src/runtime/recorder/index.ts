export { TraceRecorder } from './trace-recorder.ts'
export { TraceRing } from './trace-ring.ts'
