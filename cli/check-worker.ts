import { checkPatches, prepareChecks } from '@drover/core/internal/bake/validation'
import { serveParent } from '@drover/core/internal/node'

/** A worker that has had no job after this long was started early, and has time to spare. */
const IDLE_MS = 50

const idling = setTimeout(() => void prepareChecks(), IDLE_MS)
serveParent((jobs: Parameters<typeof checkPatches>[0]) => {
  clearTimeout(idling)
  return checkPatches(jobs)
})
