import { bakeTiles } from '@drover/core/internal/bake/tiles'
import { serveParent } from '@drover/core/internal/node'

serveParent(bakeTiles)
