import './no-eval.ts'
import { serve } from '@drover/core/internal/workers'
import { engineApi } from './engine-api.ts'

serve(engineApi)
