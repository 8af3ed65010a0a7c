import { checkPatches } from '@drover/core/internal/bake/validation'
import { serveParent } from '@drover/core/internal/node'

serveParent(checkPatches)
