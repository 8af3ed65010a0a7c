import './no-eval.ts'
import { bakeTiles } from '@drover/core/internal/bake/tiles'
import { serve } from '@drover/core/internal/workers'

serve(bakeTiles)
