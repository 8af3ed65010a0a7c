export { isRecording, type RecordingFile } from './read-file.ts'
export { replayRecording, reviewRecording } from './review-recording.ts'
export { Reviewer, type Review } from './reviewer.ts'
export { TIME_UNITS, type TimeUnit } from './csv/header.ts'
