import { AUDIT_TASKS } from '@drover/core/internal/analysis/audit'
import { COMPARISON_TASKS } from '@drover/core/internal/analysis/comparison'
import { serveTasks } from '@drover/core/internal/node'

serveTasks({ ...AUDIT_TASKS, ...COMPARISON_TASKS })
