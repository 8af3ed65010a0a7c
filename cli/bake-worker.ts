import { bakeTiles } from '@drover/core/internal/bake/tiles'
import { serveParent } from '@drover/core/internal/node'
import { loadRecast } from '@drover/core/internal/runtime/navigation'

// A worker may be started before its tiles are ready.
await loadRecast()
serveParent(bakeTiles)
