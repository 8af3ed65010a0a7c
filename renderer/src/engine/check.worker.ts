import './no-eval.ts'
import { checkPatches } from '@drover/core/internal/bake/validation'
import { serve } from '@drover/core/internal/workers'

serve(checkPatches)
