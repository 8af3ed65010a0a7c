import './no-eval.ts'
import { AUDIT_TASKS } from '@drover/core/internal/analysis/audit'
import { COMPARISON_TASKS } from '@drover/core/internal/analysis/comparison'
import { HUNT_TASKS } from '@drover/core/internal/analysis/hunt'
import { TaskServer } from '@drover/core/internal/analysis/tasks'
import { serve } from '@drover/core/internal/workers'

serve(new TaskServer({ ...AUDIT_TASKS, ...COMPARISON_TASKS, ...HUNT_TASKS }))
