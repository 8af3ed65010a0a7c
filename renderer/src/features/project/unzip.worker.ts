import { unzip } from '@drover/core/internal/project'
import { serve } from '@drover/core/internal/workers'

serve({ unzip })
