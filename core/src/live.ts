// The `@drover/core/live` entry: a game's end of the live link. It is apart so that a shipped game can leave it out.
export { LiveLink, type LiveLinkOptions, type LiveSocket, type LiveStatus } from './runtime/live/live-link.ts'
